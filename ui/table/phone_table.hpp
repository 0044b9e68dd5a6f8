#pragma once

#include "ui/table/control.hpp"

#include <QColor>
#include <QSet>

#include <chrono>
#include <optional>
#include <vector>

namespace parlour::ui {

/// A place that a phone can take.
struct PhoneSeat {
    /// Stays the same from one game to the next, so that guests keep their places.
    QString id;
    QString name;
    QColor colour;
    int capacity = 1;
};

/// All that one phone shows. Everything here but `moment` and the actions is sent, so it holds no secret of
/// another seat.
struct PhoneView {
    struct Button {
        QString id;
        QString text;
        /// With none, the button is shown but cannot be pressed.
        Callback action;
        QColor colour;
        QString picture;
        bool chosen = false;
    };
    struct Row {
        enum Size : std::uint8_t { small, medium, large };
        Size size = medium;
        std::vector<Button> buttons;
        QString label;
    };
    /// A word with a picture, a swatch or a letter.
    struct Feature {
        QString word;
        QString picture;
        QColor swatch;
        QString letter;
    };
    struct Card {
        int value = 0;
        QColor colour;
        std::vector<Feature> features;
    };
    struct Sand {
        int seconds_left = 0;
        int seconds = 0;
    };
    struct Standing {
        QString name;
        QColor colour;
        QString text;
    };

    /// Changes whenever the buttons come to mean something else. A tap made at another moment is dropped.
    QString moment;
    QString message;
    bool alarm = false;
    /// No game is under way, so a guest may change seats.
    bool between_games = false;
    std::optional<Card> card;
    std::optional<Sand> sand;
    std::vector<Row> rows;
    std::vector<Standing> standings;
};

/// What a screen offers to phones. After a change it calls Host::refresh_phones().
class PhoneTable {
public:
    PhoneTable() = default;
    Q_DISABLE_COPY_MOVE(PhoneTable)
    virtual ~PhoneTable() = default;

    virtual std::string_view game_name() const = 0;
    virtual std::vector<PhoneSeat> phone_seats() const = 0;
    /// `seat` is an index into phone_seats(), and `taken` holds the ids of the seats that have a phone.
    virtual PhoneView phone_view(std::size_t seat, const QSet<QString>& taken) = 0;
    /// A guest has picked that seat. The name may be empty.
    virtual void phone_seated(std::size_t /*seat*/, const QString& /*name*/) {}
};

} // namespace parlour::ui
