#pragma once

#include "engine/json.hpp"
#include "tests/ui/guest.hpp"
#include "ui/phones/limits.hpp"
#include "ui/phones/server/seal.hpp"

#include <QElapsedTimer>
#include <QUrl>
#include <QWebSocket>

#include <deque>

namespace parlour::test {

/// Sends bytes to the server of a join URL, and gives all that comes back before it hangs up.
QByteArray exchange(const QUrl& url, const QByteArray& request);

/// A phone with no browser: it speaks the protocol, and keeps every message that it is sent.
class Phone {
public:
    /// Connects, exchanges keys, and says hello with the URL's code.
    explicit Phone(const QUrl& url, const std::string& token = {}, const std::string& languages = {});

    void send(const Json& message);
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
    /// Of messages a second, to stay under the laptop's limit.
    static constexpr std::size_t patient_rate = ui::phones::limits::messages_a_second - 8;

    void take(const QByteArray& frame);

    ui::phones::Seal seal_{ui::phones::Seal::phone};
    int pongs_ = 0;
    std::deque<QElapsedTimer> sent_;
};

/// Turns phones on at 127.0.0.1, and gives the join URL.
inline QUrl serve(Guest& app, int port = 0) {
    return {app.window().phones().serve("127.0.0.1", static_cast<quint16>(port))};
}

} // namespace parlour::test
