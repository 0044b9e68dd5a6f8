#pragma once

#include "party/seating.hpp"
#include "ui/input/offer.hpp"

#include <QSet>

namespace parlour::ui {

/// How a seat that a phone can take looks.
struct PhoneSeat {
    QString name;
    QColor colour;
};

/// All that one phone shows. Everything here but `moment` and the offers' deeds is sent, so it holds no
/// secret of another seat.
struct PhoneView {

    struct Row {
        enum Size : std::uint8_t { small, medium, large, huge };
        Size size = medium;
        std::vector<Offer> buttons;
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
    /// The game may ring at any time, which is worth stopping the music on a phone for.
    bool has_alarm = false;
    /// No game is under way, so a guest may change seats.
    bool between_games = false;
    std::optional<Card> card;
    std::optional<Sand> sand;
    std::vector<Row> rows;
    std::vector<Standing> standings;
    /// Under the message.
    QString picture;
    /// For so many milliseconds of a new moment the page shows none of it, as the big screen is telling it.
    int suspense = 0;
};

/// What a screen shows on phones. A phone sits wherever its guest does.
class PhoneScreen {
public:
    PhoneScreen() = default;
    Q_DISABLE_COPY_MOVE(PhoneScreen)
    virtual ~PhoneScreen() = default;

    /// For each of the seats in play.
    virtual std::vector<PhoneSeat> phone_seats() const = 0;
    /// `with_phones` holds the seats that have one.
    virtual PhoneView phone_view(party::GuestId guest, std::size_t seat,
                                 const QSet<std::size_t>& with_phones) = 0;
};

} // namespace parlour::ui
