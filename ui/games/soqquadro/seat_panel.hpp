#pragma once

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/scene.hpp"
#include "ui/kit/art.hpp"
#include "ui/party/drawn_control.hpp"

namespace parlour::ui::soqquadro {

/// One seat during the search: its card or the three decks, its finds and discards, and its keys.
class SeatPanel : public Panel {
    Q_OBJECT

public:
    /// A `roomy` one has larger words.
    SeatPanel(const SceneContext& context, rules::SeatId seat, bool roomy);

    void present(const TableView& view);
    /// Says why a key did nothing, until the seat next acts.
    void object(const QString& why);

private:
    QStringList languages_at(const rules::SeatView& seat) const;

    const SceneContext& context_;
    rules::SeatId seat_;
    std::optional<rules::SeatView> shown_;
    Portrait* portrait_;
    Label* name_;
    Drawing* tally_ = new Drawing;
    CardFace* card_ = new CardFace;
    Label* advice_;
    Panel* away_ = new Panel;
    /// For the decks, in the seat's language.
    QString key_words_;
    /// By Key.
    std::array<DrawnControl*, 3> decks_{};
    std::array<Button*, 3> buttons_{};
};

} // namespace parlour::ui::soqquadro
