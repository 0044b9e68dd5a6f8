#pragma once

#include "engine/json.hpp"
#include "tests/ui/guest.hpp"

#include <QUrl>
#include <QWebSocket>

namespace parlour::test {

/// Sends bytes to the server of a join URL, and gives all that comes back before it hangs up.
QByteArray exchange(const QUrl& url, const QByteArray& request);

/// A phone with no browser: it speaks the protocol, and keeps every byte that it is sent.
class Phone {
public:
    /// Connects, and says hello with the URL's code.
    explicit Phone(const QUrl& url, const std::string& token = {}, const std::string& languages = {});

    void send(const Json& message) { socket.sendTextMessage(QString::fromStdString(message.dump())); }
    /// Waits until the laptop has answered all that was sent, or has hung up.
    void settle();
    bool hung_up() const;
    /// The latest message of a type, or null.
    Json last(const std::string& type);
    Json view() { return last("view"); }
    bool sees(const std::string& words) { return view().dump().find(words) != std::string::npos; }
    Json tap_message(const std::string& button) {
        return {{"type", "tap"}, {"turn", view()["turn"]}, {"button", button}};
    }
    void tap(const std::string& button);

    QWebSocket socket;
    std::vector<Json> received;

private:
    int pongs_ = 0;
};

/// Turns phones on at 127.0.0.1, and gives the join URL.
inline QUrl serve(Guest& app, int port = 0) {
    return {app.window().phones().serve("127.0.0.1", static_cast<quint16>(port))};
}

} // namespace parlour::test
