#pragma once

#include "engine/json.hpp"

#include <QNetworkAccessManager>
#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

namespace parlour::test {

/// A real browser as a phone, driven through WebDriver.
class Browser {
public:
    /// Chromium is headless and is touched. WebKit has an Xvfb of its own, and is clicked.
    enum Engine : std::uint8_t { chromium, webkit };

    explicit Browser(const QUrl& url, Engine engine = chromium);
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    void reload() { command("/refresh"); }
    /// In Chromium, from the next load on.
    void prefer_language(const std::string& tag) {
        command("/goog/cdp/execute", {{"cmd", "Emulation.setUserAgentOverride"},
                                      {"params", {{"userAgent", "A phone"}, {"acceptLanguage", tag}}}});
    }
    /// In Chromium, as a phone's dark mode does to pages that have not said that they are dark.
    void force_dark() {
        const Json dark{{"name", "prefers-color-scheme"}, {"value", "dark"}};
        command("/goog/cdp/execute",
                {{"cmd", "Emulation.setEmulatedMedia"}, {"params", {{"features", Json::array({dark})}}}});
        command("/goog/cdp/execute",
                {{"cmd", "Emulation.setAutoDarkModeOverride"}, {"params", {{"enabled", true}}}});
    }
    /// In Chromium.
    void download_to(const QString& folder) {
        command("/goog/cdp/execute",
                {{"cmd", "Browser.setDownloadBehavior"},
                 {"params", {{"behavior", "allow"}, {"downloadPath", folder.toStdString()}}}});
    }
    /// As a PNG.
    QByteArray picture() {
        return QByteArray::fromBase64(QByteArray::fromStdString(command("/screenshot", Json())));
    }
    Json run(const std::string& script) {
        return command("/execute/sync", {{"script", script}, {"args", Json::array()}});
    }
    std::string reads() { return run("return document.body.innerText"); }
    bool waits_for(const std::string& words);
    /// Waits until the button with that id in the protocol can be pressed, and gives its selector.
    std::string await_button(const std::string& id);
    /// Waits for it, and touches it.
    void tap(const std::string& id);
    void click(const std::string& selector) { command(element(selector) + "/click"); }
    void type(const std::string& selector, const std::string& text) {
        command(element(selector) + "/value", {{"text", text}});
    }
    /// Where the button is on the screen: x, y, width and height.
    Json place_of(const std::string& id);
    /// Checks that all of the page fits 844×340 and 320×568, with no word broken, cut or under 14 px. With
    /// PARLOUR_PICTURES naming a folder, leaves a picture of each there.
    void look(const QString& name);

private:
    /// With a null body it is a GET.
    Json command(const std::string& path, const Json& body = Json::object());
    /// Returns when the script has called its first argument.
    void run_async(const std::string& script) {
        command("/execute/async", {{"script", script}, {"args", Json::array()}});
    }
    std::string element(const std::string& selector);
    /// These start the driver, and give the capabilities to ask it for.
    Json start_chromium(quint16 port);
    void touch(const std::string& selector);
    Json start_webkit(quint16 port);
    void resize(QSize size);

    Engine engine_;
    QTemporaryDir profile_;
    QProcess display_;
    QProcess driver_;
    QNetworkAccessManager network_;
    QString base_;
};

} // namespace parlour::test
