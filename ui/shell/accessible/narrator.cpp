#include "ui/shell/accessible/narrator.hpp"

#include "ui/kit/screen.hpp"

#include <QGraphicsView>
#include <QRegularExpression>

namespace parlour::ui {
namespace {

QString spoken(const QStringList& news) {
    static const QRegularExpression doubled_stop("([.!?…])\\.");
    return news.join(". ").replace(doubled_stop, "\\1");
}

} // namespace

Narrator::Narrator(QGraphicsView& view) : view_(view) {
    pause_.setSingleShot(true);
    QObject::connect(&pause_, &QTimer::timeout, &pause_, [this] { tell(); });
}

void Narrator::notice() {
    // The pause gathers changes that belong together.
    if (QAccessible::isActive() && !pause_.isActive()) {
        pause_.start(std::chrono::milliseconds(120));
    }
}

std::optional<QString> Narrator::news_on(const QObject* object) const {
    return object == reader_focus_ && !news_.isEmpty() ? std::optional(news_) : std::nullopt;
}

QStringList Narrator::gather_news(const Screen& screen) {
    QSet<std::pair<QString, int>> shown;
    QStringList news;
    QString next;
    for (Item* item : screen.readable_items()) {
        const auto* control = qobject_cast<Control*>(item);
        const bool main_button =
            control != nullptr && control->key() == shortcut::next && control->isEnabled();
        // Other controls are there to be explored, and would drown the news.
        if (item->is_quiet() ||
            (control != nullptr && !main_button && qobject_cast<Notice*>(item) == nullptr)) {
            continue;
        }
        const std::pair words(item->caption().simplified(), item->edition());
        if (!told_.contains(words) && !shown.contains(words)) {
            if (main_button) {
                next = control->key_legend() + ": " + words.first;
            } else {
                // What was renewed is the story of the move, and comes first.
                news.insert(item->edition() > 0 ? 0 : news.size(), words.first);
            }
        }
        shown << words;
    }
    told_ = shown;
    return next.isEmpty() ? news : news << next;
}

void Narrator::tell() {
    const auto* screen = qobject_cast<Screen*>(view_.scene());
    // Both end in a repaint, which comes back here.
    if (screen == nullptr || screen->is_moving() || !view_.isActiveWindow()) {
        return;
    }
    QStringList news = gather_news(*screen);
    Control* focus = screen->focused();
    const bool moved = std::exchange(focus_, focus) != focus;
    const QString words = focus == nullptr ? QString() : focus->caption();
    const bool checked = focus != nullptr && focus->checked();
    const bool reworded = std::exchange(focus_words_, words) != words;
    const bool toggled = std::exchange(focus_checked_, checked) != checked;

    if (focus != nullptr && moved && focus->role() == QAccessible::EditableText && !news.isEmpty()) {
        // A line edit tells of its own focus, so the reader has been there and would not read it again.
        turn_to(focus->accessible_object(), {});
        announce(spoken(news << tr("Type here: %1").arg(words)));
    } else if (focus != nullptr && moved) {
        turn_to(focus->accessible_object(), spoken(news));
    } else if (focus != nullptr && (toggled || (reworded && focus->role() == QAccessible::EditableText))) {
        // The reader says these itself, and news would talk over it.
        if (reader_focus_ != focus->accessible_object()) {
            turn_to(focus->accessible_object(), {});
        } else if (toggled) {
            QAccessible::State change;
            change.checked = true;
            QAccessibleStateChangeEvent event(focus, change);
            QAccessible::updateAccessibility(&event);
        }
    } else {
        if (focus != nullptr && reworded && focus->key() != shortcut::next) {
            news.prepend(words);
        }
        if (!news.isEmpty()) {
            announce(spoken(news));
        }
    }
}

void Narrator::turn_to(QObject* object, const QString& news) {
    reader_focus_ = object;
    news_ = news;
    QAccessibleEvent event(object, QAccessible::Focus);
    QAccessible::updateAccessibility(&event);
}

void Narrator::announce(const QString& news) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    news_.clear();
    QAccessibleAnnouncementEvent event(&view_, news);
    QAccessible::updateAccessibility(&event);
#else
    // A new one each time, because a reader ignores a focus that stays where it is.
    const std::unique_ptr<QObject> last(std::exchange(herald_, new Herald(&view_)));
    turn_to(herald_, news);
#endif
}

} // namespace parlour::ui
