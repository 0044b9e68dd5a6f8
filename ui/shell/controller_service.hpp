#pragma once

#include "host/controllers.hpp"
#include "ui/controllers/poller.hpp"
#include "ui/controllers/rail.hpp"
#include "ui/shell/screen_view.hpp"

namespace parlour::ui {

/// Gives game controllers the buttons that their guests' phones would have. It listens only on screens that
/// phones have a part in, and loads nothing until one of those has been painted.
class ControllerService : public QObject {
    Q_OBJECT

public:
    ControllerService(ScreenView& view, host::GameHost& host);

    /// What the screen shows on phones may have changed.
    void refresh_soon();
    /// Null while no controller is in use here.
    const controllers::Rail* rail() const { return rail_; }

private:
    struct Page {
        QString moment;
        std::size_t number = 0;
    };

    PhoneScreen* phone_screen() const;
    void follow_screen();
    void listen();
    void hear(const controllers::PadEvent& event);
    void press(int controller, controllers::PadButton button);
    PhoneView naming_view(int controller);
    PhoneView view_of(party::GuestId guest);
    std::vector<controllers::Binding> bindings_of(int controller);
    void refresh();
    void place_rail();

    ScreenView& view_;
    host::GameHost& host_;
    host::Controllers controllers_{host_};
    std::map<int, Page> pages_;
    QPointer<controllers::Rail> rail_;
    QTimer refresher_;
    std::optional<controllers::Poller> poller_;
};

} // namespace parlour::ui
