#include "ui/shell/narrator.hpp"

#include "ui/table/screen.hpp"

#include <QAccessible>

namespace parlour::ui {

Narrator::Narrator(QGraphicsView& view) : view_(view) {
    pause_.setSingleShot(true);
    QObject::connect(&pause_, &QTimer::timeout, &pause_, [this] { tell(); });
}

void Narrator::notice() {
    // The pause gathers the changes of one move into one announcement.
    if (QAccessible::isActive() && !pause_.isActive()) {
        pause_.start(std::chrono::milliseconds(250));
    }
}

void Narrator::tell() {
    const auto* screen = qobject_cast<Screen*>(view_.scene());
    if (screen == nullptr) {
        return;
    }
    QSet<QString> shown;
    QStringList news;
    for (Item* item : screen->readable_items()) {
        const auto* control = qobject_cast<Control*>(item);
        const bool main_button =
            control != nullptr && control->key() == Qt::Key_Space && control->isEnabled();
        // Other controls are there to be explored, and would drown the news.
        if (control == nullptr || main_button || qobject_cast<Notice*>(item) != nullptr) {
            const QString words =
                main_button ? control->key_legend() + ": " + item->caption() : item->caption();
            if (!told_.contains(words) && !shown.contains(words)) {
                news << words.simplified();
            }
            shown << words;
        }
    }
    told_ = shown;
    QObject* focus = screen->focused() != nullptr ? static_cast<QObject*>(screen->focused()) : &view_;
    const auto send = [focus](QAccessible::Event type) {
        QAccessibleEvent event(focus, type);
        QAccessible::updateAccessibility(&event);
    };
    if (std::exchange(focus_, focus) != focus) {
        send(QAccessible::Focus);
    }
    if (!news.isEmpty()) {
        view_.setAccessibleDescription(news.join(". ").replace("..", "."));
        if (focus != &view_) {
            send(QAccessible::DescriptionChanged);
        }
    }
    if (focus != &view_ &&
        std::exchange(focus_words_, screen->focused()->caption()) != screen->focused()->caption()) {
        send(QAccessible::NameChanged);
    }
}

} // namespace parlour::ui
