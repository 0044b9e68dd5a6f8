#include "ui/platform/linux/systems.hpp"

#include <QGuiApplication>
#include <qpa/qplatformnativeinterface.h>

#include <idle-inhibit.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

namespace parlour::ui::platform::wayland {
namespace {

wl_display* compositor() {
    return QGuiApplication::platformName().startsWith("wayland")
               ? static_cast<wl_display*>(
                     QGuiApplication::platformNativeInterface()->nativeResourceForIntegration("display"))
               : nullptr;
}

/// What the compositor offers, on Qt's connection but on a queue of its own, so that Qt sees none of it.
class Globals {
public:
    explicit Globals(wl_display* display) : display_(display), queue_(wl_display_create_queue(display)) {
        const Owned<void, wl_proxy_wrapper_destroy> own(wl_proxy_create_wrapper(display));
        wl_proxy_set_queue(static_cast<wl_proxy*>(own.get()), queue_.get());
        registry_.reset(wl_display_get_registry(static_cast<wl_display*>(own.get())));
        static constexpr wl_registry_listener listener{
            [](void* names, wl_registry*, std::uint32_t name, const char* interface, std::uint32_t) {
                static_cast<Names*>(names)->emplace(interface, name);
            },
            [](void*, wl_registry*, std::uint32_t) {}};
        wl_registry_add_listener(registry_.get(), &listener, &names_);
        await_answers();
    }

    /// Null if it is not offered.
    template <class Proxy>
    Proxy* bind(const wl_interface& interface) const {
        const auto found = names_.find(interface.name);
        return found == names_.end()
                   ? nullptr
                   : static_cast<Proxy*>(wl_registry_bind(registry_.get(), found->second, &interface, 1));
    }

    void await_answers() const { wl_display_roundtrip_queue(display_, queue_.get()); }

private:
    using Names = std::map<std::string, std::uint32_t>;

    wl_display* display_;
    Owned<wl_event_queue, wl_event_queue_destroy> queue_;
    Owned<wl_registry, wl_registry_destroy> registry_;
    Names names_;
};

/// Listens to the keyboard for its keymap and the group in use. It stays, as the first version of the
/// protocol cannot give a keyboard back.
class KeymapListener {
public:
    explicit KeymapListener(wl_display* display)
        : globals_(display), seat_(globals_.bind<wl_seat>(wl_seat_interface)) {
        static constexpr wl_seat_listener listener{
            .capabilities = [](void* self, wl_seat*, std::uint32_t capabilities) {
                static_cast<KeymapListener*>(self)->attach((capabilities & WL_SEAT_CAPABILITY_KEYBOARD) != 0);
            }};
        if (seat_) {
            wl_seat_add_listener(seat_.get(), &listener, this);
            globals_.await_answers();
        }
    }

    Layout layout() const {
        globals_.await_answers();
        return layout_of(keymap_.get(), group_);
    }

private:
    void attach(bool has_keyboard) {
        static constexpr wl_keyboard_listener listener{
            .keymap = [](void* self, wl_keyboard*, std::uint32_t, int file,
                         std::uint32_t size) { static_cast<KeymapListener*>(self)->read(file, size); },
            .enter = [](auto...) {},
            .leave = [](auto...) {},
            .key = [](auto...) {},
            .modifiers = [](void* self, wl_keyboard*, std::uint32_t, std::uint32_t, std::uint32_t,
                            std::uint32_t,
                            std::uint32_t group) { static_cast<KeymapListener*>(self)->group_ = group; }};
        if (!has_keyboard) {
            keyboard_.reset();
        } else if (!keyboard_) {
            keyboard_.reset(wl_seat_get_keyboard(seat_.get()));
            wl_keyboard_add_listener(keyboard_.get(), &listener, this);
        }
    }

    void read(int file, std::size_t size) {
        void* text = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
        close(file);
        if (text != MAP_FAILED) {
            keymap_.reset(xkb_keymap_new_from_buffer(context_.get(), static_cast<const char*>(text),
                                                     strnlen(static_cast<const char*>(text), size),
                                                     XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS));
            munmap(text, size);
        }
    }

    Globals globals_;
    Owned<wl_seat, wl_seat_destroy> seat_;
    Owned<wl_keyboard, wl_keyboard_destroy> keyboard_;
    Owned<xkb_context, xkb_context_unref> context_{xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES)};
    Owned<xkb_keymap, xkb_keymap_unref> keymap_;
    std::uint32_t group_ = 0;
};

class IdleInhibitor : public Inhibitor {
public:
    IdleInhibitor(wl_display* display, wl_surface* surface)
        : globals_(display),
          manager_(globals_.bind<zwp_idle_inhibit_manager_v1>(zwp_idle_inhibit_manager_v1_interface)),
          inhibitor_(manager_ ? zwp_idle_inhibit_manager_v1_create_inhibitor(manager_.get(), surface)
                              : nullptr) {}

private:
    Globals globals_;
    Owned<zwp_idle_inhibit_manager_v1, zwp_idle_inhibit_manager_v1_destroy> manager_;
    Owned<zwp_idle_inhibitor_v1, zwp_idle_inhibitor_v1_destroy> inhibitor_;
};

} // namespace

Layout keyboard_layout() {
    if (compositor() == nullptr) {
        return {};
    }
    // Never deleted: Qt's connection is gone before static objects are.
    static const auto* listener = new KeymapListener(compositor());
    return listener->layout();
}

std::unique_ptr<Inhibitor> keep_awake(QWindow& window) {
    void* surface =
        compositor() == nullptr
            ? nullptr
            : QGuiApplication::platformNativeInterface()->nativeResourceForWindow("surface", &window);
    return surface == nullptr
               ? nullptr
               : std::make_unique<IdleInhibitor>(compositor(), static_cast<wl_surface*>(surface));
}

} // namespace parlour::ui::platform::wayland
