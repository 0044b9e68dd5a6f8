#include "ui/shell/window.hpp"

#include "catalogue/catalogue.hpp"
#include "ui/kit/language.hpp"
#include "ui/shell/appearance.hpp"
#include "ui/shell/listings.hpp"

#include "ui/input/keyboard.hpp"
#include <QClipboard>
#include <QCloseEvent>
#include <QDeadlineTimer>
#include <QDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QRandomGenerator>

namespace parlour::ui {

Window::Window(std::unique_ptr<DataLoader> data)
    : data_(std::move(data)),
      // A seed is short enough to read out.
      host_(party_, games(), worker_, [] { return QRandomGenerator::system()->bounded(1'000'000'000U); }),
      workshop_(data_->store, listings), app_{party_, host_, speaker_, files_, phones_, workshop_, listings} {
    host_.on_begin = [this] { router_.follow_to_next(); };
    host_.on_change = [this](const party::Change& change) {
        router_.follow(change);
        if (change.made) {
            phones_.refresh();
            reader_.notice();
        }
    };
    connect(&phones_, &PhoneService::refreshed, &controllers_, &ControllerService::refresh_soon);
    party_.language = [] { return spoken_language().toStdString(); };
    party_.own_file = [this](const std::string& id) { return workshop_.playable_file(to_qt(id)); };
    setWindowTitle("Parlour");
    setAcceptDrops(true);
    apply_appearance(party_.preferences());

    std::ranges::for_each(data_->early_troubles, data_->store.on_trouble);
    data_->store.on_change();
    take_place(QByteArray::fromBase64(QByteArray::fromStdString(party_.preferences().window)));
    fit_screen();
    connect(this, &ScreenView::liveChanged, &speaker_, &Speaker::hold);
    // Loading the sound library would compete with the first frame.
    speaker_.postpone_waking();
    connect(this, &ScreenView::painted, &speaker_, &Speaker::stop_postponing, after_first_paint);
    reading_.setSingleShot(true);
    reading_.setInterval(1);
    reading_.callOnTimeout(this, &Window::read_more);
    connect(this, &ScreenView::painted, &reading_, qOverload<>(&QTimer::start), after_first_paint);
    // Once events are handled, so that the first screen is there.
    QTimer::singleShot(0, this, [this] {
        letterbox_.emplace(data_->folder.shown_path(), std::bind_front(&Window::answer_later_copy, this));
    });
}

void Window::grant(const Wish& wish) {
    if (wish.game != nullptr) {
        host_.launch(wish.game->name, wish.seed);
    } else if (!wish.file.isEmpty()) {
        files_.open_file(wish.file);
    } else if (!has_screen()) {
        router_.show_menu();
    }
}

void Window::answer_later_copy(const Wish& wish) {
    if (!wish.is_empty()) {
        // A file dialog belongs to the screen that is about to go.
        std::ranges::for_each(findChildren<QDialog*>(), &QDialog::reject);
    }
    grant(wish);
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

void Window::read_more() {
    for (const QDeadlineTimer slice(4); party_.read_more() && !slice.hasExpired();) {
    }
    if (!party_.is_read()) {
        // Not at once: a frame reaches the display only when the event loop rests.
        reading_.start();
        return;
    }
    if (has_screen()) {
        current().catch_up();
    }
    platform::release_spare_memory();
}

Window::~Window() {
    phones_.shut_down();
    drop_screens();
}

void Window::closeEvent(QCloseEvent* event) {
    host_.pause();
    if (has_screen()) {
        current().leave();
    }
    if (!files_.may_quit()) {
        event->ignore();
        return;
    }
    party_.change_preferences(
        [this](party::Preferences& changed) { changed.window = saveGeometry().toBase64().toStdString(); });
    ScreenView::closeEvent(event);
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void Window::dragMoveEvent(QDragMoveEvent* event) {
    // A link's text is its address, which is no list.
    const QMimeData& brought = *event->mimeData();
    event->setAccepted(brought.hasUrls() ? brought.urls().value(0).isLocalFile() : brought.hasText());
}

void Window::dropEvent(QDropEvent* event) {
    files_.take(event->mimeData());
}

void Window::keyPressEvent(QKeyEvent* event) {
    const bool is_chord =
        event->modifiers() == Qt::ControlModifier && keyboard::shortcut_of(*event) == shortcut::paste;
    if (!has_screen() || !(is_chord || event->matches(QKeySequence::Paste))) {
        ScreenView::keyPressEvent(event);
        return;
    }
    const bool is_typing = scene()->focusItem() != nullptr;
    if (is_typing &&
        !(current().edits_lists() && QGuiApplication::clipboard()->text().trimmed().contains('\n'))) {
        ScreenView::keyPressEvent(event);
    } else if (!event->isAutoRepeat() && !current().is_live()) {
        files_.paste();
    }
}

} // namespace parlour::ui
