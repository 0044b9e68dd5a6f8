#pragma once

#include "ui/shell/cabinet.hpp"
#include "ui/shell/file_desk.hpp"
#include "ui/shell/phone_desk.hpp"
#include "ui/workshop/shelf.hpp"

namespace parlour::ui {

/// Parlour's one window. It owns the program's parts, and joins them up.
class Window : public ScreenView {
    Q_OBJECT

public:
    explicit Window(std::unique_ptr<Cabinet> cabinet);
    explicit Window(const QString& data_folder) : Window(std::make_unique<Cabinet>(data_folder)) {}
    ~Window() override;

    Host& host() { return host_; }
    Router& router() { return router_; }
    FileDesk& files() { return files_; }
    PhoneDesk& phones() { return phones_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* /*event*/) override {}
    void dropEvent(QDropEvent* event) override;

private:
    std::unique_ptr<Cabinet> cabinet_;
    party::Party& party_ = cabinet_->party;
    Speaker speaker_{party_};
    Shelf shelf_;
    Router router_{*this, host_};
    FileDesk files_{*this, host_, router_, cabinet_->folder, cabinet_->store};
    PhoneDesk phones_{*this, party_};
    Host host_;
};

} // namespace parlour::ui
