#pragma once

#include "engine/json.hpp"
#include "ui/phones/server/seal.hpp"

#include <QCoreApplication>
#include <QTimer>
#include <QWebSocket>

#include <deque>
#include <functional>

namespace parlour::bench {

inline void spin_until(const std::function<bool()>& done) {
    QTimer deadline;
    deadline.setSingleShot(true);
    deadline.start(10'000);
    while (!done()) {
        if (!deadline.isActive()) {
            throw std::runtime_error("the app did not answer a phone");
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

inline void rest(int pause) {
    QEventLoop loop;
    QTimer::singleShot(pause, &loop, &QEventLoop::quit);
    loop.exec();
}

/// A phone with no browser.
struct Tab {
    Tab(const QUrl& url, std::string known_token)
        : socket("http://" + url.authority()), token(std::move(known_token)) {
        QObject::connect(&socket, &QWebSocket::binaryMessageReceived, &socket,
                         [this](const QByteArray& frame) {
                             if (!seal.is_agreed()) {
                                 seal.agree(frame);
                                 return;
                             }
                             const QByteArray text = seal.open(frame).value();
                             if (text.contains(R"("type":"pong")")) {
                                 ++pongs;
                                 return;
                             }
                             if (deaf) {
                                 ++views;
                                 unread = text;
                                 return;
                             }
                             const Json message = Json::parse(text.toStdString());
                             token = message.value("token", token);
                             turn = message.value("turn", turn);
                             views += message["type"] == "view" ? 1 : 0;
                         });
        socket.open(QUrl("ws://" + url.authority() + "/socket"));
        spin_until([this] { return socket.state() == QAbstractSocket::ConnectedState; });
        socket.sendBinaryMessage(seal.offer_key());
        spin_until([this] { return seal.is_agreed(); });
        send({{"type", "hello"}, {"code", url.fragment().toStdString()}, {"token", token}});
        spin_until([this] { return views > 0; });
    }
    void send(const Json& message) {
        socket.sendBinaryMessage(seal.box(QByteArray::fromStdString(message.dump())));
        socket.flush();
    }
    /// Returns when the pause that a quick thumb leaves between taps is over.
    void tap(const std::string& button, const std::function<void()>& meanwhile = [] {}) {
        const qint64 before = turn;
        send({{"type", "tap"}, {"turn", turn}, {"button", button}});
        meanwhile();
        spin_until([&] { return turn != before; });
        rest(30);
    }

    QWebSocket socket;
    ui::phones::Seal seal{ui::phones::Seal::phone};
    std::string token;
    qint64 turn = 0;
    int views = 0;
    int pongs = 0;
    /// It only opens and counts what comes, and keeps the last, so that its own reading is not timed.
    bool deaf = false;
    QByteArray unread;
};

/// As the page does every second, or the laptop takes a phone to be away.
inline void keep_in_touch(std::deque<Tab>& tabs) {
    for (Tab& tab : tabs) {
        tab.pongs = 0;
        tab.send({{"type", "ping"}});
    }
    spin_until([&] { return std::ranges::all_of(tabs, &Tab::pongs); });
    rest(30);
}

} // namespace parlour::bench
