#include "ui/group/presenter.hpp"

#include "ui/input/shortcuts.hpp"

namespace parlour::ui::group {
namespace {

using rules::Input;
using rules::Phase;

/// The first few are far apart, so that hands do not meet. The last is for a lead who has no keys.
constexpr std::array<std::string_view, rules::key_sets + 1> key_sets{"QWE", "IOP", "ZXC", "BNM", "123",
                                                                     "890", "ASD", "JKL", "456"};
constexpr int countdown_key = Qt::Key_T;
constexpr int pause_key = Qt::Key_H;

QString waiting_words(const rules::View& view) {
    const auto is_awaited = [](const rules::SeatView& seat) { return seat.chooses && !seat.has_picked; };
    const auto awaited = std::ranges::count_if(view.seats, is_awaited);
    if (awaited == 0) {
        return {};
    }
    const auto first =
        static_cast<std::size_t>(std::ranges::find_if(view.seats, is_awaited) - view.seats.begin());
    return awaited == 1 ? QObject::tr("Waiting for %1").arg(seat_name(view, first))
                        : QObject::tr("%1 still to choose").arg(awaited);
}

/// The lead, or the only one who chooses at the laptop.
std::optional<std::size_t> owner_of_pictures(const rules::View& view) {
    std::vector<std::size_t> seats;
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        if (view.offers.has(rules::Pick{seat, 0}) || view.offers.has(rules::Pick{seat, 0, true})) {
            seats.push_back(seat);
        }
    }
    return seats.size() == 1 && view.offers.has(rules::Pick{seats.front(), 0}) ? std::optional(seats.front())
                                                                               : std::nullopt;
}

} // namespace

std::string keys_of(const rules::View& view, std::size_t seat) {
    const rules::SeatView& own = view.seats.at(seat);
    const bool borrows = view.lead == seat && own.input == Input::fingers;
    return own.keys || borrows ? std::string(key_sets.at(own.keys.value_or(rules::key_sets))) : std::string();
}

QString countdown_words(int seconds) {
    return seconds == 0 ? QObject::tr("No countdown") : QObject::tr("%1 s to choose").arg(seconds);
}

QString ending_words(const rules::View& view) {
    QStringList names;
    int score = 0;
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        if (view.seats[seat].place == 1) {
            names << seat_name(view, seat);
            score = view.seats[seat].score;
        }
    }
    if (score == 0) {
        return QObject::tr("Nobody has scored.");
    }
    const QString points = QObject::tr("%n points", nullptr, score);
    return names.size() == 1
               ? QObject::tr("%1 wins with %2!").arg(names.front(), points)
               : QObject::tr("%1 share the win with %2!")
                     .arg(names.size() > 3 ? QString::number(names.size()) : names.join(" & "), points);
}

QString Presenter::next_words(const rules::View& view) const {
    if (view.phase == Phase::over) {
        return app_.host.is_party_night() ? QObject::tr("On with the party") : QObject::tr("Rematch");
    }
    if (view.paused) {
        return QObject::tr("Go on");
    }
    if (view.phase == Phase::ready) {
        return QObject::tr("Throw the dice");
    }
    return view.phase == Phase::fingers ? QObject::tr("Reveal") : QObject::tr("Time’s up");
}

QString Presenter::instruction(const rules::View& view) {
    if (view.phase == Phase::waiting) {
        return QObject::tr("It takes two. Under Players, add somebody or end the game.");
    }
    if (view.paused) {
        return QObject::tr("Paused");
    }
    for (std::size_t seat = 0; const rules::SeatView& own : view.seats) {
        if (own.reach == party::Reach::awaited && own.chooses && !own.has_picked) {
            return QObject::tr("Waiting a moment for the phone of %1").arg(seat_name(view, seat));
        }
        ++seat;
    }
    if (view.deserted && view.phase != Phase::fingers) {
        return QObject::tr("Every phone is away. The game waits, or goes on at the laptop.");
    }
    const QString no_clock =
        view.unhurried && view.options > 0 ? '\n' + QObject::tr("No clock this time.") : QString();
    if (view.phase == Phase::lead && view.seats[view.lead.value_or(0)].input == Input::phone) {
        return QObject::tr("%1 picks first.").arg(seat_name(view, view.lead.value_or(0))) + no_clock;
    }
    if (view.phase == Phase::lead) {
        return QObject::tr("Everybody look away: %1 picks first.")
                   .arg(seat_name(view, view.lead.value_or(0))) +
               no_clock;
    }
    if (view.phase == Phase::fingers) {
        return QObject::tr("Show your fingers! Click each guest until their number is right.");
    }
    return waiting_words(view) + no_clock;
}

void Presenter::add_seat_offers(Offers& offers, const rules::View& view, std::size_t seat) const {
    const std::string keys = keys_of(view, seat);
    for (std::size_t key = 0; key < keys.size(); ++key) {
        const rules::Command pick = rules::Pick{seat, key};
        const rules::Command react = rules::React{seat, key == 0};
        if (view.offers.has(pick) || (view.offers.has(react) && key < 2)) {
            offers.push_back({.id = QString("key-%1-%2").arg(seat).arg(key),
                              .label = {},
                              .take = sending(view.offers.has(pick) ? pick : react),
                              .place = keys[key]});
        }
    }
    const std::optional<std::size_t> shown = view.seats[seat].pick;
    if (const rules::Pick next{seat, shown ? (*shown + 1) % view.options : 0, true}; view.offers.has(next)) {
        offers.add(QString("seat-%1").arg(seat), seat_name(view, seat), 0, sending(next));
    }
}

Offers Presenter::offers(const rules::View& view) const {
    host::GameHost& host = app_.host;
    Offers all;
    if (view.phase == Phase::over) {
        all.add("next", next_words(view), shortcut::next, [&host] { host.go_on(); });
        all.back().dimmed = host.holds_presses();
    }
    all.add("next", next_words(view), shortcut::next, sending(rules::Next{}), view.offers.has(rules::Next{}));
    all.add("countdown", countdown_words(view.countdown), countdown_key, sending(rules::ChangeCountdown{}),
            view.offers.has(rules::ChangeCountdown{}));
    all.add("pause", QObject::tr("Pause"), pause_key, sending(party::Pause{}),
            view.offers.has(party::Pause{}));
    for (std::size_t seat = 0; seat < view.seats.size(); ++seat) {
        add_seat_offers(all, view, seat);
    }
    const std::optional<std::size_t> owner = owner_of_pictures(view);
    for (std::size_t option = 0; owner && option < view.options; ++option) {
        const std::string keys = keys_of(view, *owner);
        all.push_back({.id = QString("option-%1").arg(option),
                       .label = {},
                       .take = sending(rules::Pick{*owner, option}),
                       .place = keys.at(option)});
    }
    return all;
}

PhoneView Presenter::phone_view(party::GuestId guest, std::size_t seat) const {
    const rules::View view = table.view(guest);
    const QString sentence = in_spoken_language_().sentence;
    PhoneView phone{.moment = QString::number(view.step), .message = sentence};
    if (seat >= view.seats.size()) {
        phone.message = QObject::tr("You are in the next game.") + '\n' + sentence;
        return phone;
    }
    const rules::SeatView& own = view.seats[seat];
    const News news = game.news(view, seat);
    const auto here = std::ranges::count(view.seats, rules::Presence::here, &rules::SeatView::presence);
    phone.standings = {
        {own.place > 0 ? QObject::tr("Place %1 of %2").arg(own.place).arg(here) : seat_name(view, seat),
         theme::brass, QObject::tr("%n points", nullptr, own.score)}};
    if (const QString awaited = waiting_words(view); !awaited.isEmpty() && (!own.chooses || own.has_picked)) {
        phone.standings.push_back({awaited, {}, {}});
    }
    phone.message = view.step == 0 ? sentence : news.words;
    phone.picture = news.picture;
    if (view.phase == Phase::over) {
        phone.message = ending_words(view);
        phone.picture = own.place == 1 ? "shell/art/trophy" : "shell/art/crowd";
    } else if (view.offers.has(rules::Return{seat})) {
        phone.message = sentence;
        phone.rows = {{PhoneView::Row::large,
                       {{"return", QObject::tr("Join again"), sending(rules::Return{seat}, guest)}}}};
    } else if (own.presence == rules::Presence::arriving) {
        phone.message = QObject::tr("You join in a moment.") + ' ' + sentence;
    } else if (view.paused || view.phase == Phase::waiting) {
        phone.message = QObject::tr("Paused");
    } else if (own.chooses) {
        phone.aloud = news.words;

        phone.message += view.phase == Phase::lead && view.lead == seat
                             ? ' ' + QObject::tr("Your first tap stands.")
                             : QString();
        phone.sand = view.seconds_left ? std::optional(PhoneView::Sand{*view.seconds_left, view.countdown})
                                       : std::nullopt;
        PhoneView::Row& row = phone.rows.emplace_back(PhoneView::Row{PhoneView::Row::huge, {}, {}});
        for (std::size_t option = 0; const OptionLook& look : game.options(view)) {
            const rules::Pick pick{seat, option};
            row.buttons.push_back({.id = QString("option-%1").arg(option),
                                   .label = look.words,
                                   .take = sending(pick, guest),
                                   .colour = theme::card,
                                   .pictures = look.pictures,
                                   .chosen = own.pick == option,
                                   .dimmed = !view.offers.has(pick) && own.pick != option});
            ++option;
        }
    } else if (view.offers.has(rules::React{seat, true})) {
        phone.rows = {{PhoneView::Row::large,
                       {{.id = "cheer",
                         .label = QObject::tr("Cheer"),
                         .take = sending(rules::React{seat, true}, guest),
                         .colour = theme::pale_green,
                         .pictures = {"shell/art/cheer"}},
                        {.id = "jeer",
                         .label = QObject::tr("Jeer"),
                         .take = sending(rules::React{seat, false}, guest),
                         .colour = theme::pale_red,
                         .pictures = {"shell/art/jeer"}}}}};
    }
    return phone;
}

} // namespace parlour::ui::group
