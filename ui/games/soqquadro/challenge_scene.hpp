#pragma once

#include "ui/games/soqquadro/scene.hpp"

namespace parlour::ui::soqquadro {

/// A challenge, from the alarm to its outcome.
class ChallengeScene : public Scene {
    Q_OBJECT

public:
    using Scene::Scene;

    void present(const TableView& view) override;
    /// Says why a key did nothing, until something happens.
    void object(const QString& why);

private:
    Box call(const TableView& view);
    Box race(const TableView& view);
    Box runners(const TableView& view);
    Box verdict(const TableView& view) const;
    Box outcome(const TableView& view);
    Box banner(const QColor& colour, Item* picture, const QString& headline, const QString& detail,
               const Box& foot);

    /// What the items were made for. While only the sand changes, they stay.
    QString made_for_;
    QPointer<Drawing> glass_;
    QPointer<Label> remark_;
};

} // namespace parlour::ui::soqquadro
