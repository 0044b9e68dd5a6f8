#pragma once

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>

namespace parlour::test {

/// Stands for the Wi-Fi between a browser and the laptop: it passes on what either sends, and keeps a copy.
class Relay {
public:
    explicit Relay(QUrl laptop) : laptop_(std::move(laptop)) {
        door_.listen(QHostAddress::LocalHost);
        QObject::connect(&door_, &QTcpServer::newConnection, &door_, [this] {
            while (QTcpSocket* browser = door_.nextPendingConnection()) {
                join_up(browser);
            }
        });
    }

    QUrl url() const {
        QUrl own = laptop_;
        own.setPort(door_.serverPort());
        return own;
    }

    QByteArray seen;
    /// A request for a WebSocket is never answered.
    bool hangs_sockets = false;
    /// A bit is changed in the next box that the laptop sends.
    bool damages_once = false;

private:
    void join_up(QTcpSocket* browser) {
        auto* laptop = new QTcpSocket(browser);
        laptop->setProxy(QNetworkProxy::NoProxy);
        laptop->connectToHost(laptop_.host(), static_cast<quint16>(laptop_.port()));
        QObject::connect(browser, &QTcpSocket::readyRead, laptop, [this, browser, laptop] {
            QByteArray bytes = browser->readAll();
            seen += bytes;
            if (hangs_sockets && bytes.startsWith("GET /socket")) {
                QObject::disconnect(laptop, nullptr, browser, nullptr);
            } else {
                laptop->write(bytes.replace(url().authority().toUtf8(), laptop_.authority().toUtf8()));
            }
        });
        QObject::connect(laptop, &QTcpSocket::readyRead, browser, [this, browser, laptop] {
            QByteArray bytes = laptop->readAll();
            seen += bytes;
            const bool ends_in_box = bytes.startsWith('\x82') || bytes.contains("application/octet-stream");
            if (ends_in_box && std::exchange(damages_once, false)) {
                bytes.back() = static_cast<char>(bytes.back() ^ 1);
            }
            browser->write(bytes);
        });
        QObject::connect(laptop, &QTcpSocket::disconnected, browser, &QTcpSocket::disconnectFromHost);
        QObject::connect(browser, &QTcpSocket::disconnected, browser, &QObject::deleteLater);
    }

    QUrl laptop_;
    QTcpServer door_;
};

} // namespace parlour::test
