#pragma once

#include "ui/phones/room.hpp"
#include "ui/shell/screen_view.hpp"

namespace parlour::ui {

/// Turns phones on and off, and keeps them at the screen that is shown.
class PhoneService : public QObject, public Phones {
    Q_OBJECT

public:
    PhoneService(ScreenView& view, host::GameHost& host);

    /// Serves the phone page there, and gives the URL that joins. Throws a Fault.
    QString serve(const QString& address, quint16 port);
    /// Without a word to the phones, which then wait for Parlour to come back.
    void shut_down() { room_.reset(); }
    /// For tests, which stand in for the network and the firewall.
    void use_transport(phones::TransportMaker make) { make_transport_ = std::move(make); }

    void stay_off_in_the_lobby() { opens_with_lobby_ = false; }
    void use_firewall(Callback open_settings) { open_firewall_ = std::move(open_settings); }

    void show_lobby() override;
    void refresh() override;

Q_SIGNALS:
    /// What phones show may have changed, whether or not they are on.
    void refreshed();

private:
    void switch_on(const std::function<void(phones::ListeningAddress&)>& open);
    void switch_off();
    void follow_screen();
    void open_with_lobby();
    void follow_phones();
    void show_code();
    void tell_of_new_network();

    bool shows_lobby() const;

    ScreenView& view_;
    host::GameHost& host_;
    phones::TransportMaker make_transport_ = phones::load_server;
    /// Empty once a phone has got in.
    Callback open_firewall_ = platform::firewall_settings();
    /// The host has turned phones off, and is not to be asked again.
    bool unwanted_ = false;
    bool opens_with_lobby_ = true;
    /// Null while phones are off.
    std::unique_ptr<phones::Room> room_;
};

} // namespace parlour::ui
