#include "tests/ui/phones/browser.hpp"

#include "tests/support/catch.hpp"

#include <QDir>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

namespace parlour::test {
namespace {

constexpr int browser_patience_ms = 60'000;
constexpr QSize upright{320, 568};
constexpr QSize sideways{844, 340};

/// Gives what is wrong with the page's layout.
constexpr auto layout_faults = R"(
    const faults = [];
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push('scrolls');
    for (const part of document.querySelectorAll('button, input, svg, .emblem, .words, .words > *')) {
        const box = part.getBoundingClientRect();
        // A list of names scrolls by itself.
        const frame = (part.matches('.list button') ? part
            : part.parentElement.closest('.words, .feature, .list button, #stage, #rows, body')).getBoundingClientRect();
        const fault = box.width === 0 ? ''
            : box.top < frame.top - 2 || box.bottom > frame.bottom + 2 || box.right > frame.right + 2 ? 'sticks out'
            : part.classList.contains('crammed') ? 'is broken'
            : part.tagName === 'BUTTON' && box.height < 36 ? 'is too low to tap' : '';
        if (fault) faults.push(`${part.tagName} ${part.textContent} ${fault}`);
    }
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const size = parseFloat(getComputedStyle(texts.currentNode.parentElement).fontSize);
        if (size < 14) faults.push(`${texts.currentNode.data} is only ${size} px`);
    }
    return faults)";

void leave_file(const QString& path, const QByteArray& contents) {
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    REQUIRE((file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size()));
}

bool is_listening(quint16 port) {
    QTcpSocket probe;
    probe.setProxy(QNetworkProxy::NoProxy);
    probe.connectToHost(QHostAddress::LocalHost, port);
    return probe.waitForConnected();
}

quint16 free_port() {
    QTcpServer probe;
    REQUIRE(probe.listen(QHostAddress::LocalHost));
    return probe.serverPort();
}

void require_installed(Browser::Engine engine) {
    const auto found = [](const char* program) { return !QStandardPaths::findExecutable(program).isEmpty(); };
    if (engine == Browser::webkit && !(found("WebKitWebDriver") && found("Xvfb"))) {
        FAIL("This test needs WebKit. Install webkit2gtk-driver and xvfb.");
    }
    // Ubuntu's chromedriver is a stub that only says how to get a snap.
    if (engine == Browser::chromium && QProcess::execute("chromedriver", {"--version"}) != 0) {
        FAIL("This test needs Chromium. Install chromium and chromium-driver.");
    }
}

/// Has the page's next tap followed by a ping. Its answer shows that the laptop has had the tap.
constexpr auto await_answer = R"(
    const done = arguments[0];
    import(location.origin + '/page/connection.js').then(({ Connection }) => {
        window.answered = false;
        const { send, receive } = Connection.prototype;
        Connection.prototype.send = function (message) {
            send.call(this, message);
            if (message.type !== 'tap') return;
            Connection.prototype.send = send;
            this.receive = (answer) => {
                window.answered ||= answer.type === 'pong';
                receive.call(this, answer);
            };
            this.send({ type: 'ping' });
        };
        done();
    }))";

} // namespace

Browser::Browser(const QUrl& url, Engine engine) : engine_(engine) {
    require_installed(engine);
    const quint16 port = free_port();
    network_.setProxy(QNetworkProxy::NoProxy);
    const Json capabilities = engine == webkit ? start_webkit(port) : start_chromium(port);
    REQUIRE(QTest::qWaitFor([port] { return is_listening(port); }, browser_patience_ms));
    base_ = QString("http://127.0.0.1:%1/session").arg(port);
    const Json session = command("", {{"capabilities", {{"alwaysMatch", capabilities}}}});
    base_ += '/' + QString::fromStdString(session["sessionId"]);
    command("/url", {{"url", url.toString().toStdString()}});
    resize(upright);
}

Json Browser::start_webkit(quint16 port) {
    display_.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1024x768x24"});
    REQUIRE(QTest::qWaitFor([this] { return display_.canReadLine(); }, browser_patience_ms));
    // The toolbar would keep the window wider than a phone.
    leave_file(profile_.filePath(".config/gtk-3.0/gtk.css"),
               "* { min-width: 0; padding: 0; margin: 0; border: 0 }");
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("HOME", profile_.path());
    environment.insert("DISPLAY", ':' + display_.readLine().trimmed());
    environment.insert("NO_AT_BRIDGE", "1");
    driver_.setProcessEnvironment(environment);
    driver_.start("WebKitWebDriver", {"--host=127.0.0.1", QString("--port=%1").arg(port)});
    return Json::object();
}

Json Browser::start_chromium(quint16 port) {
    driver_.start("chromedriver", {QString("--port=%1").arg(port)});
    // Chromium's sandbox cannot start as root or in most containers, and it loads only Parlour's page.
    const Json options = {
        {"args",
         {"--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--no-proxy-server",
          "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
          "--user-data-dir=" + profile_.path().toStdString()}}};
    return {{"goog:chromeOptions", options}};
}

Browser::~Browser() {
    QEventLoop loop;
    QObject::connect(network_.deleteResource(QNetworkRequest(QUrl(base_))), &QNetworkReply::finished, &loop,
                     &QEventLoop::quit);
    loop.exec();
    for (QProcess* process : {&driver_, &display_}) {
        process->terminate();
        process->waitForFinished();
    }
}

void Browser::resize(QSize size) {
    const std::string measure = "return [innerWidth, innerHeight]";
    if (engine_ == chromium) {
        command("/goog/cdp/execute", {{"cmd", "Emulation.setDeviceMetricsOverride"},
                                      {"params",
                                       {{"width", size.width()},
                                        {"height", size.height()},
                                        {"deviceScaleFactor", 2},
                                        {"mobile", true}}}});
    } else {
        // The window has a toolbar round the page.
        const Json window = command("/window/rect", Json());
        const Json page = run(measure);
        command("/window/rect",
                {{"width", size.width() + window["width"].get<int>() - page[0].get<int>()},
                 {"height", size.height() + window["height"].get<int>() - page[1].get<int>()}});
    }
    static_cast<void>(QTest::qWaitFor([&] { return run(measure) == Json{size.width(), size.height()}; }));
    REQUIRE(run(measure) == Json{size.width(), size.height()});
    // The page hears of its new size with the next frame.
    run_async("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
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

std::string Browser::await_button(const std::string& id) {
    std::string selector = "body:not(.offline) #table:not([aria-busy]) button[data-id='" + id + "']:enabled";
    element(selector);
    return selector;
}

void Browser::tap(const std::string& id) {
    const std::string selector = await_button(id);
    run_async(await_answer);
    engine_ == webkit ? click(selector) : touch(selector);
    REQUIRE(QTest::qWaitFor([this] { return run("return window.answered") == true; }, browser_patience_ms));
}

void Browser::touch(const std::string& selector) {
    const Json at = run("const box = document.querySelector(" + Json(selector).dump() +
                        ").getBoundingClientRect();"
                        "return {x: box.x + box.width / 2, y: box.y + box.height / 2}");
    for (const auto& [type, points] :
         {std::pair{"touchStart", Json::array({at})}, {"touchEnd", Json::array()}}) {
        command("/goog/cdp/execute",
                {{"cmd", "Input.dispatchTouchEvent"}, {"params", {{"type", type}, {"touchPoints", points}}}});
    }
}

Json Browser::place_of(const std::string& id) {
    return run("const box = document.querySelector(\"button[data-id='" + id +
               "']\").getBoundingClientRect(); return [box.x, box.y, box.width, box.height]");
}

void Browser::look(const QString& name) {
    for (const QSize size : {sideways, upright}) {
        const QString title =
            QString("%1-%2-%3").arg(engine_ == webkit ? "webkit" : "chromium", name).arg(size.width());
        CAPTURE(title.toStdString());
        resize(size);
        CHECK(run(layout_faults) == Json::array());
        if (const QString folder = qEnvironmentVariable("PARLOUR_PICTURES"); !folder.isEmpty()) {
            leave_file(folder + '/' + title + ".png", picture());
        }
    }
}

} // namespace parlour::test
