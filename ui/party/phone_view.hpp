#pragma once

#include "party/seating.hpp"
#include "ui/input/offer.hpp"

namespace parlour::ui {

/// How a seat looks, whoever has it.
struct PhoneSeat {
    QString name;
    QColor colour;
};

/// All that one phone shows. Everything here but `moment` and the offers' deeds is sent, so it holds no
/// secret of another seat.
struct PhoneView {

    struct Row {
        enum Size : std::uint8_t {
            small,
            medium,
            large,
            huge,
            /// Any number of small buttons, which wrap and scroll.
            list,
            /// One button, beside the title.
            aside,
        };
        Size size = medium;
        std::vector<Offer> buttons;
        QString label;
        /// It is the guest's own settings, and no part of the game.
        bool is_settings = false;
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

    struct Keepsake {
        QString label;
        QString file_name;
    };

    /// Changes whenever the buttons come to mean something else. A tap made at another moment is dropped.
    QString moment;
    QString message;
    bool alarm = false;
    /// The game may ring at any time, which is worth stopping the music on a phone for.
    bool has_alarm = false;
    std::optional<Card> card;
    std::optional<Sand> sand;
    std::vector<Row> rows;
    std::vector<Standing> standings;
    /// Under the message.
    QString picture;
    /// For so many milliseconds of a new moment the page shows none of it, as the big screen is telling it.
    int suspense = 0;
    /// The whole page lights up, for a guest whom the room is cheering.
    bool lit = false;
    /// With one, the picture is a `data:` URL that can be saved.
    std::optional<Keepsake> keepsake = {};
    /// What is said to a guest who cannot read, once in each moment. The whole room may hear it.
    QString aloud = {};
};

/// What a screen shows on phones. A phone sits wherever its guest does.
class PhoneScreen {
public:
    PhoneScreen() = default;
    Q_DISABLE_COPY_MOVE(PhoneScreen)
    virtual ~PhoneScreen() = default;

    /// For each seat in play, unless each guest simply has their own.
    virtual std::vector<PhoneSeat> phone_seats() const { return {}; }
    /// The language that the game has for a guest who has none of their own. Empty is their phone's.
    virtual QString language_of(party::GuestId /*guest*/) const { return {}; }
    /// Whether a phone has this view whoever it is, and with no seat too.
    virtual bool is_for_everybody() const { return false; }
    virtual PhoneView phone_view(party::GuestId guest, std::size_t seat) = 0;
    /// For a guest who has no seat and can get none, if there is more for them to do than wait.
    virtual std::optional<PhoneView> onlooker_view(party::GuestId /*guest*/) { return std::nullopt; }
};

} // namespace parlour::ui
