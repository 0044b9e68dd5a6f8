#pragma once

#include <QGraphicsView>
#include <QPointer>
#include <QSet>
#include <QTimer>

namespace parlour::ui {

/// Tells a screen reader what is new on the screen. Qt 6.4 has no announcements, so the news becomes the
/// description of whatever has the focus, and readers speak a change of that.
class Narrator {
public:
    explicit Narrator(QGraphicsView& view);

    /// The screen may have changed. Costs nothing unless a reader is listening.
    void notice();

private:
    void tell();

    QGraphicsView& view_;
    QTimer pause_;
    QSet<QString> told_;
    QPointer<QObject> focus_;
    QString focus_words_;
};

} // namespace parlour::ui
