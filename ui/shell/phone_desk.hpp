#pragma once

#include "ui/phones/room.hpp"
#include "ui/shell/screen_view.hpp"

namespace parlour::ui {

/// Turns phones on and off, and keeps them at the screen that is shown.
class PhoneDesk : public QObject, public Phones {
    Q_OBJECT

public:
    PhoneDesk(ScreenView& view, party::Party& party);

    /// Serves the phone page there, and gives the URL that joins. Throws a Fault.
    QString serve(const QString& address, quint16 port);
    void switch_off() { room_.reset(); }

    void show_lobby() override;
    void refresh() override;
    std::vector<party::GuestId> online() const override;

private:
    void switch_on(const std::function<void(phones::Room&)>& open);
    void follow_screen();

    ScreenView& view_;
    party::Party& party_;
    /// Null while phones are off.
    std::unique_ptr<phones::Room> room_;
};

} // namespace parlour::ui
