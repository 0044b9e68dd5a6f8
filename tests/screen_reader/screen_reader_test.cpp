#include "tests/support/catch.hpp"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>
#include <atspi/atspi.h>

#include <functional>
#include <memory>

namespace {

using Accessible = std::unique_ptr<AtspiAccessible, void (*)(gpointer)>;

Accessible child_of(AtspiAccessible* parent, int index) {
    return {atspi_accessible_get_child_at_index(parent, index, nullptr), g_object_unref};
}

std::string owned_text(gchar* text) {
    const std::unique_ptr<gchar, void (*)(gpointer)> owner(text, g_free);
    return text == nullptr ? "" : text;
}

/// Someone who has only the accessibility bus: hears what is announced, and presses buttons by name.
class Listener {
public:
    explicit Listener(const QString& game) {
        atspi_init();
        atspi_event_listener_register(ears_, event_name, nullptr);
        QFile settings(folder_.filePath("settings.json"));
        REQUIRE(settings.open(QIODevice::WriteOnly));
        settings.write(R"({"format": 1, "speed": "instant", "muted": true, "language": "en"})");
        settings.close();
        qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        qputenv("QT_QPA_PLATFORM", "xcb");
        app_.start(PARLOUR_APP_PATH, {"--data-dir", folder_.path(), "--game", game, "--seed", "5"});
    }
    ~Listener() {
        atspi_event_listener_deregister(ears_, event_name, nullptr);
        g_object_unref(ears_);
        app_.kill();
        app_.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Listener)

    /// Presses the button whose name starts so, and gives what is announced.
    std::string press(const std::string& name) {
        Accessible button(nullptr, g_object_unref);
        CAPTURE(name, heard_);
        REQUIRE(waits_for([&] { return (button = find(name)) != nullptr; }));
        // Lets the news of the screen as it was go by.
        waits_for([] { return false; }, 300);
        heard_.clear();
        atspi_action_do_action(ATSPI_ACTION(button.get()), 0, nullptr);
        waits_for([this] { return !heard_.empty(); }, 5'000);
        return heard_;
    }

private:
    static constexpr auto event_name = "object:property-change:accessible-description";

    static void hear(AtspiEvent* event, void* self) {
        atspi_accessible_clear_cache(event->source);
        static_cast<Listener*>(self)->heard_ +=
            owned_text(atspi_accessible_get_description(event->source, nullptr));
        g_boxed_free(ATSPI_TYPE_EVENT, event);
    }

    static bool waits_for(const std::function<bool()>& done, int milliseconds = 30'000) {
        for (const QDeadlineTimer deadline(milliseconds); !deadline.hasExpired(); QThread::msleep(10)) {
            while (g_main_context_iteration(nullptr, FALSE) != FALSE) {
            }
            if (done()) {
                return true;
            }
        }
        return false;
    }

    static Accessible find_under(AtspiAccessible* parent, const std::string& name) {
        atspi_accessible_clear_cache(parent);
        for (int index = 0; index < atspi_accessible_get_child_count(parent, nullptr); ++index) {
            Accessible child = child_of(parent, index);
            if (child && atspi_accessible_get_role(child.get(), nullptr) == ATSPI_ROLE_PUSH_BUTTON &&
                owned_text(atspi_accessible_get_name(child.get(), nullptr)).starts_with(name)) {
                return child;
            }
            if (Accessible found = child ? find_under(child.get(), name) : std::move(child)) {
                return found;
            }
        }
        return {nullptr, g_object_unref};
    }

    static Accessible find(const std::string& name) {
        const Accessible desktop(atspi_get_desktop(0), g_object_unref);
        return find_under(desktop.get(), name);
    }

    QTemporaryDir folder_;
    QProcess app_;
    std::string heard_;
    AtspiEventListener* ears_ = atspi_event_listener_new(hear, this, nullptr);
};

bool says(const std::string& news, const std::string& words) {
    return news.find(words) != std::string::npos;
}

} // namespace

TEST_CASE("each turn of a solo round is announced, to its end") {
    Listener player(GENERATE("one", "xob"));
    std::string news;
    for (int turn = 0; !says(news, "Seed 5"); ++turn) {
        REQUIRE(turn < 80);
        news = player.press(says(news, "Fight") ? "Fight" : "Roll");
        CAPTURE(turn, news);
        REQUIRE(news.size() > 20);
    }
}

TEST_CASE("a match of Quadropus is played by ear") {
    Listener player("quadropus");
    std::string news = player.press("The Beginner");
    for (int round = 0; !says(news, "wins the match"); ++round) {
        REQUIRE(round < 20);
        for (int hand = 0; hand < 4; ++hand) {
            CHECK_FALSE(player.press("Spell").empty());
        }
        news = player.press("Reveal");
        if (says(news, "you may swap")) {
            news = player.press("Reveal");
        }
        CAPTURE(news);
        REQUIRE((says(news, " round") || says(news, "wins the match")));
    }
}
