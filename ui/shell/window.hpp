#pragma once

#include "ui/party/worker.hpp"
#include "ui/shell/controller_service.hpp"
#include "ui/shell/handover.hpp"
#include "ui/shell/phone_service.hpp"
#include "ui/shell/reader.hpp"
#include "ui/shell/user_files.hpp"
#include "ui/workshop/workshop_store.hpp"

namespace parlour::ui {

/// Parlour's one window. It owns the program's parts, and joins them up.
class Window : public ScreenView {
    Q_OBJECT

public:
    explicit Window(std::unique_ptr<DataLoader> data);
    explicit Window(const QString& data_folder) : Window(std::make_unique<DataLoader>(data_folder)) {}
    ~Window() override;

    /// Opens the file or the game. With neither, it shows the menu unless it has a screen.
    void grant(const Wish& wish);

    App& app() { return app_; }
    Router& router() { return router_; }
    UserFiles& files() { return files_; }
    PhoneService& phones() { return phones_; }
    const ControllerService& game_controllers() const { return controllers_; }
    Reader& reader() { return reader_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* /*event*/) override {}
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void answer_later_copy(const Wish& wish);
    /// A few files at a time, between events.
    void read_more();

    std::unique_ptr<DataLoader> data_;
    party::Party& party_ = data_->party;
    Worker worker_;
    host::GameHost host_;
    Speaker speaker_{party_};
    WorkshopStore workshop_;
    Router router_{*this, app_};
    UserFiles files_{*this, app_, router_, data_->folder, data_->store};
    PhoneService phones_{*this, host_};
    ControllerService controllers_{*this, host_};
    Reader reader_{*this, host_, speaker_};
    App app_;
    std::optional<Letterbox> letterbox_;
    QTimer reading_;
};

} // namespace parlour::ui
