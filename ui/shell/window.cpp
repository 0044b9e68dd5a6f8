#include "ui/shell/window.hpp"

#include "ui/shell/appearance.hpp"
#include "ui/shell/listings.hpp"

#include <QCloseEvent>
#include <QMimeData>

namespace parlour::ui {

Window::Window(std::unique_ptr<DataLoader> data)
    : data_(std::move(data)), workshop_(data_->store, listings),
      app_{party_, speaker_, router_, files_, phones_, workshop_, listings} {
    setWindowTitle("Parlour");
    setAcceptDrops(true);
    apply_appearance(party_.preferences());
    files_.tell_if_second_copy();
    std::ranges::for_each(data_->early_troubles, data_->store.on_trouble);
    data_->store.on_change();
    take_place(QByteArray::fromBase64(QByteArray::fromStdString(party_.preferences().window)));
    fit_screen();
    connect(this, &ScreenView::liveChanged, &speaker_, &Speaker::hold);
    // Loading the sound library would compete with the first frame.
    speaker_.postpone_waking();
    connect(this, &ScreenView::painted, &speaker_, &Speaker::stop_postponing, after_first_paint);
}

Window::~Window() {
    phones_.shut_down();
    drop_screens();
}

void Window::closeEvent(QCloseEvent* event) {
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
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void Window::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        files_.take_file(url.toLocalFile());
    }
}

} // namespace parlour::ui
