#include "tests/ui/phones/browser.hpp"

#include "tests/support/catch.hpp"
#include "tests/ui/guest.hpp"

#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTcpServer>
#include <QTest>

namespace parlour::test {
namespace {

constexpr int browser_patience_ms = 60'000;

quint16 free_port() {
    QTcpServer probe;
    REQUIRE(probe.listen(QHostAddress::LocalHost));
    return probe.serverPort();
}

} // namespace

bool Browser::is_installed() {
    // Ubuntu's driver is a stub that only says how to get a snap.
    const bool installed = QProcess::execute("chromedriver", {"--version"}) == 0;
    if (!installed) {
        WARN("Skipped: there is no chromedriver");
    }
    return installed;
}

Browser::Browser(const QUrl& url) {
    const QString port = QString::number(free_port());
    network_.setProxy(QNetworkProxy::NoProxy);
    driver_.start("chromedriver", {"--port=" + port});
    REQUIRE(driver_.waitForStarted());
    QByteArray said;
    REQUIRE(QTest::qWaitFor([&] { return (said += driver_.readAll()).contains("started successfully"); },
                            browser_patience_ms));
    base_ = "http://127.0.0.1:" + port + "/session";
    // Chromium's sandbox cannot start as root or in most containers, and it loads only Parlour's page.
    const Json options = {
        {"args",
         {"--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-proxy-server",
          "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
          "--user-data-dir=" + profile_.path().toStdString()}},
        {"mobileEmulation",
         {{"deviceMetrics", {{"width", 360}, {"height", 640}, {"pixelRatio", 2}, {"touch", true}}}}}};
    const Json session =
        command("", {{"capabilities", {{"alwaysMatch", {{"goog:chromeOptions", options}}}}}});
    base_ += '/' + QString::fromStdString(session["sessionId"]);
    command("/url", {{"url", url.toString().toStdString()}});
}

Browser::~Browser() {
    QEventLoop loop;
    QObject::connect(network_.deleteResource(QNetworkRequest(QUrl(base_))), &QNetworkReply::finished, &loop,
                     &QEventLoop::quit);
    loop.exec();
    driver_.terminate();
    driver_.waitForFinished();
}

Json Browser::command(const std::string& path, const Json& body) {
    QNetworkRequest request(QUrl(base_ + QString::fromStdString(path)));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setTransferTimeout(browser_patience_ms);
    const std::unique_ptr<QNetworkReply> reply(
        body.is_null() ? network_.get(request)
                       : network_.post(request, QByteArray::fromStdString(body.dump())));
    // The app is served from this thread, so it has to keep turning.
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    loop.exec();
    const std::string answer = reply->readAll().toStdString();
    if (reply->error() != QNetworkReply::NoError) {
        FAIL(path << ": " << answer.substr(0, 400));
    }
    return Json::parse(answer)["value"];
}

std::string Browser::element(const std::string& selector) {
    const std::string probe = "return document.querySelector(" + Json(selector).dump() + ") !== null";
    if (!QTest::qWaitFor([&] { return run(probe).get<bool>(); }, browser_patience_ms)) {
        FAIL("no " << selector << " in: " << reads());
    }
    return "/element/" +
           command("/element", {{"using", "css selector"}, {"value", selector}}).front().get<std::string>();
}

bool Browser::waits_for(const std::string& words) {
    return QTest::qWaitFor([&] { return reads().find(words) != std::string::npos; }, browser_patience_ms);
}

void Browser::tap(const std::string& id) {
    const std::string selector =
        "body:not(.offline) #rows:not([aria-busy]) button[data-id='" + id + "']:enabled";
    element(selector);
    const Json at = run("const box = document.querySelector(" + Json(selector).dump() +
                        ").getBoundingClientRect();"
                        "return {x: box.x + box.width / 2, y: box.y + box.height / 2}");
    for (const auto& [type, points] :
         {std::pair{"touchStart", Json::array({at})}, {"touchEnd", Json::array()}}) {
        command("/goog/cdp/execute",
                {{"cmd", "Input.dispatchTouchEvent"}, {"params", {{"type", type}, {"touchPoints", points}}}});
    }
    QTest::qWait(100);
}

void Browser::look(const QString& name) {
    CAPTURE(name.toStdString());
    CHECK(run("const page = document.documentElement; return [page.scrollWidth, page.scrollHeight]") ==
          Json{360, 640});
    if (const QString folder = qEnvironmentVariable("PARLOUR_PICTURES"); !folder.isEmpty()) {
        const auto picture =
            QByteArray::fromBase64(QByteArray::fromStdString(command("/screenshot", Json())));
        write_file(folder + '/' + name + ".png", picture.toStdString());
    }
}

} // namespace parlour::test
