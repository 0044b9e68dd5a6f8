#pragma once

#include "engine/json.hpp"
#include "ui/party/phone_view.hpp"

#include <variant>

/// The messages between a phone and the laptop. docs/reference/phones.md describes them.
namespace parlour::ui::phones {

struct Hello {
    QString token;
    QString code;
    /// The browser's, the best first, with commas between.
    QString languages = {};
};
struct Tap {
    qint64 turn = 0;
    QString button;
};
struct Rename {
    QString name;
    /// The name was ended with Enter.
    bool joins = false;
};
struct Ping {};
using Message = std::variant<Hello, Tap, Rename, Ping>;

/// Throws a Fault for anything but one flat object of a known type.
Message parse_message(const QByteArray& text);

/// What the room adds to a screen's view.
struct Heading {
    qint64 turn = 0;
    QString title;
    QColor colour;
    /// The guest's name, while it may be changed.
    std::optional<std::string> name;
    bool reads_aloud = false;
};

Json write_view(const PhoneView& view, const Heading& heading);

} // namespace parlour::ui::phones
