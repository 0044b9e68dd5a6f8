#pragma once

#include "engine/json.hpp"

#include <QNetworkAccessManager>
#include <QProcess>
#include <QTemporaryDir>

namespace parlour::test {

/// Headless Chromium as a phone, driven through chromedriver.
class Browser {
public:
    /// If not, it says that the test is skipped, in the words that CTest looks for.
    static bool is_installed();

    explicit Browser(const QUrl& url);
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    void reload() { command("/refresh"); }
    Json run(const std::string& script) {
        return command("/execute/sync", {{"script", script}, {"args", Json::array()}});
    }
    std::string reads() { return run("return document.body.innerText"); }
    bool waits_for(const std::string& words);
    /// Waits for the button with that id in the protocol, and touches it.
    void tap(const std::string& id);
    void click(const std::string& selector) { command(element(selector) + "/click"); }
    void type(const std::string& selector, const std::string& text) {
        command(element(selector) + "/value", {{"text", text}});
    }
    /// Checks that all of the page fits the screen. With PARLOUR_PICTURES naming a folder, leaves a picture
    /// there.
    void look(const QString& name);

private:
    /// With a null body it is a GET.
    Json command(const std::string& path, const Json& body = Json::object());
    std::string element(const std::string& selector);

    QTemporaryDir profile_;
    QProcess driver_;
    QNetworkAccessManager network_;
    QString base_;
};

} // namespace parlour::test
