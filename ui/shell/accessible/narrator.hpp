#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QSet>
#include <QTimer>

#include <optional>

class QGraphicsView;

namespace parlour::ui {

class Control;
class Screen;

/// Carries one piece of news to a screen reader. Qt before 6.8 has no announcements, but readers speak what
/// takes the focus, so this takes it in their view alone.
class Herald : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
};

/// Tells a screen reader what is new on the screen, once, when a move has played out.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)
public:
    explicit Narrator(QGraphicsView& view);

    /// The screen may have changed. Costs nothing unless a reader is listening.
    void notice();

    /// The news, if it is to be read with that object.
    std::optional<QString> news_on(const QObject* object) const;
    /// Whether the reader has been told that the focus is there.
    bool has_turned_to(const QObject* object) const { return object == reader_focus_; }
    QObject* herald() const { return herald_; }

private:
    void tell();
    QStringList gather_news(const Screen& screen);
    /// Moves the reader's focus. It reads `news` with the object.
    void turn_to(QObject* object, const QString& news);
    void announce(const QString& news);

    QGraphicsView& view_;
    QTimer pause_;
    QSet<std::pair<QString, int>> told_;
    /// The control that had the focus when last seen, and how it was then.
    QPointer<Control> focus_;
    QString focus_words_;
    bool focus_checked_ = false;
    /// Where the reader's own focus is, and the news that was read there.
    QPointer<QObject> reader_focus_;
    QString news_;
    QPointer<QObject> herald_;
};

} // namespace parlour::ui
