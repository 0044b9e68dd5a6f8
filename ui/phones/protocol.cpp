#include "ui/phones/protocol.hpp"

#include "engine/field.hpp"
#include "engine/limits.hpp"
#include "ui/kit/text.hpp"
#include "ui/phones/limits.hpp"

#include <QResource>

namespace parlour::ui::phones {
namespace {

Json colour_json(const QColor& colour) {
    return colour.isValid() ? Json(colour.name().toStdString()) : Json();
}

Json picture_json(const QString& picture) {
    if (picture.isEmpty()) {
        return {};
    }
    return (picture.startsWith("data:") ? picture : '/' + picture + ".svg").toStdString();
}

/// Fetching a card's drawing would name it in the clear.
Json secret_picture_json(const QString& picture) {
    if (picture.isEmpty() || picture.startsWith("data:")) {
        return picture_json(picture);
    }
    return "data:image/svg+xml;base64," +
           QResource(picture + ".svg").uncompressedData().toBase64().toStdString();
}

Json card_json(const PhoneView::Card& card) {
    Json features = Json::array();
    for (const PhoneView::Feature& feature : card.features) {
        features.push_back({{"word", feature.word.toStdString()},
                            {"picture", secret_picture_json(feature.picture)},
                            {"swatch", colour_json(feature.swatch)},
                            {"letter", feature.letter.toStdString()}});
    }
    return {{"value", card.value}, {"colour", colour_json(card.colour)}, {"features", features}};
}

Json row_json(const PhoneView::Row& row) {
    constexpr std::array<std::string_view, 6> sizes{"small", "medium", "large", "huge", "list", "aside"};
    Json buttons = Json::array();
    for (const Offer& button : row.buttons) {
        Json pictures = Json::array();
        std::ranges::transform(button.pictures, std::back_inserter(pictures), picture_json);
        buttons.push_back({{"id", button.id.toStdString()},
                           {"text", button.label.toStdString()},
                           {"enabled", button.take && !button.dimmed},
                           {"colour", colour_json(button.colour)},
                           {"pictures", pictures},
                           {"chosen", button.chosen}});
    }
    return {{"label", row.label.toStdString()}, {"size", name_of(row.size, sizes)}, {"buttons", buttons}};
}

} // namespace

Message parse_message(const QByteArray& text) {
    if (text.size() > limits::message_bytes) {
        throw Fault(Cause::in_english("the message is too long"));
    }
    const Json document = parse_document(text.toStdString());
    const Field message(document);
    if (!document.is_object() || std::ranges::any_of(document, &Json::is_structured)) {
        message.expected(Cause::in_english("one flat object"));
    }
    const auto words = [&](std::string_view key) {
        return message[key].set() ? to_qt(message[key].text()) : QString();
    };
    const std::string_view type = message["type"].text();
    if (type == "hello") {
        return Hello{words("token"), words("code"), words("languages")};
    }
    if (type == "tap") {
        return Tap{message["turn"].large_integer(0, static_cast<qint64>(parlour::limits::seed)),
                   words("button")};
    }
    if (type == "name") {
        return Rename{to_qt(message["name"].text(parlour::limits::name_characters)).simplified(),
                      message["joins"].boolean_or(false)};
    }
    if (type != "ping") {
        message["type"].expected(Cause::in_english("hello, tap, name or ping"));
    }
    return Ping{};
}

Json write_view(const PhoneView& view, const Heading& heading) {
    Json json = {
        {"type", "view"},
        {"turn", heading.turn},
        {"language", spoken_language().replace('_', '-').toStdString()},
        {"title", heading.title.toStdString()},
        {"colour", colour_json(heading.colour)},
        {"name", heading.name ? Json(*heading.name) : Json()},
        {"message", view.message.toStdString()},
        {"picture", picture_json(view.picture)},
        {"suspense", view.suspense},
        {"lit", view.lit},
        {"keepsake", view.keepsake ? Json{{"label", view.keepsake->label.toStdString()},
                                          {"file", view.keepsake->file_name.toStdString()}}
                                   : Json()},
        {"aloud", heading.reads_aloud ? Json(view.aloud.toStdString()) : Json()},
        {"alarm", view.alarm},
        {"has_alarm", view.has_alarm},
        {"card", view.card ? card_json(*view.card) : Json()},
        {"sand", view.sand ? Json{{"left", view.sand->seconds_left}, {"full", view.sand->seconds}} : Json()},
        {"rows", Json::array()},
        {"standings", Json::array()}};
    for (const PhoneView::Row& row : view.rows) {
        json["rows"].push_back(row_json(row));
    }
    for (const PhoneView::Standing& standing : view.standings) {
        json["standings"].push_back({{"name", standing.name.toStdString()},
                                     {"colour", colour_json(standing.colour)},
                                     {"text", standing.text.toStdString()}});
    }

    return json;
}

} // namespace parlour::ui::phones
