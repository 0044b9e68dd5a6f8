#include "ui/games/quadropus/presenter.hpp"

#include "ui/games/quadropus/habits_sheet.hpp"
#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/referee_phone.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui::quadropus {
namespace {

namespace command = rules::command;

constexpr int habits_key = Qt::Key_H;

QString symbol_advice_for_phone(const TableView& view, std::size_t seat, bool has_partner) {
    const Team team = rules::team_at(seat);
    const TableView::Side& side = view.sides[team];
    const auto is_done = [&](std::size_t holder) { return side.has_chosen_for(holder); };
    if (side.ready) {
        return QObject::tr("Waiting for %1.").arg(name_of(rival(team)));
    }
    if (has_partner && is_done(seat)) {
        return QObject::tr("Waiting for your partner.");
    }
    return has_partner && is_done(seat ^ 1U)
               ? QObject::tr("Your partner is ready. Pick a symbol for each hand.")
               : QObject::tr("Pick a symbol for each hand.");
}

} // namespace

QString seat_words(std::size_t seat) {
    return (seat % 2 == 0 ? QObject::tr("%1, upper hands") : QObject::tr("%1, lower hands"))
        .arg(name_of(rules::team_at(seat)));
}

std::vector<PhoneSeat> seats_for_phones(const party::Seating& seating) {
    std::vector<PhoneSeat> seats;
    seats.reserve(seating.seats().size());
    for (std::size_t seat = 0; seat < seating.seats().size(); ++seat) {
        seats.push_back({seat_words(seat), colour_of(rules::team_at(seat))});
    }
    return seats;
}

std::vector<KeyCluster> team_clusters() {
    QStringList meanings;
    for (const Symbol symbol : rules::all_symbols) {
        meanings << name_of(symbol);
    }
    meanings << QObject::tr("Undo");
    return {{name_of(Team::red), std::string(usual_team_keys[0]), meanings},
            {name_of(Team::green), std::string(usual_team_keys[1]), meanings}};
}

QString team_offer(Team team, std::size_t key) {
    return QString("%1 %2").arg(team == Team::red ? "red" : "green").arg(key);
}

Callback Presenter::sends(const rules::Command& command) const {
    return view_.offers.has(command)
               ? Callback([table = table_, guest = guest_, command] { table.send(command, guest); })
               : Callback();
}

Offer Presenter::next() const {
    host::GameHost& host = screen_.app().host;
    Offer next{.id = "next",
               .label = prompt_for(view_).button,
               .take = sends(command::Next{}),
               .colour = theme::brass,
               .key = shortcut::next};
    if (view_.winner) {
        next.label = host.is_party_night() ? QObject::tr("On with the party") : next.label;
        next.take = [&host] { host.go_on(); };
    } else if (view_.step == TableView::Step::choose && next.take) {
        // Just after a tie, Space keeps nobody's hands: it was probably meant to skip the reveal.
        next.take = [&host, take = next.take] { host.swallows_press() ? void() : take(); };
    }
    return next;
}

std::optional<std::size_t> Presenter::seat_on_keys(Team team) const {
    const host::GameHost& host = screen_.app().host;
    return view_.way == Way::keyboard && host.is_party_night()
               ? rules::seat_without_phone(table_->played_seating(), team, host.attendance())
               : std::nullopt;
}

Offers Presenter::at_laptop() const {
    App& app = screen_.app();
    Offers all{{next()}};
    if (view_.offers.has(command::TakeBack{})) {
        all.add("take back", QObject::tr("Take back"), shortcut::erase, sends(command::TakeBack{}));
    }
    if (view_.winner) {
        all.add("habits", QObject::tr("Your habits"), habits_key,
                [&screen = screen_, view = view_] { screen.open<HabitsSheet>(view); });
        all.add(
            "new game", QObject::tr("New game"), shortcut::start_anew,
            [&app] { app.host.start_anew(rules::Rules::name); }, !app.host.is_party_night());
        return all;
    }
    const KeyMap map(app.party, rules::Rules::name);
    for (const Team team : rules::both_teams) {
        const std::string places = map.moved(usual_team_keys.at(static_cast<std::size_t>(team)));
        const auto add = [&](std::size_t key, const QString& label, const rules::Command& command) {
            all.push_back({.id = team_offer(team, key),
                           .label = label,
                           .take = sends(command),
                           .place = places.at(key)});
        };
        std::optional<std::size_t> to_fill;
        std::optional<std::size_t> to_clear;
        if (const std::optional<std::size_t> seat = seat_on_keys(team)) {
            const std::size_t first = rules::first_hand_at(*seat);
            to_fill = view_.sides[team].next_hand_of(*seat);
            to_clear = view_.sides[team].chosen.at(first + 1) ? first + 1 : first;
        }
        for (std::size_t key = 0; key < last_team_key; ++key) {
            const Symbol symbol = rules::all_symbols.at(key);
            view_.tied ? add(key, hand_name(key), command::PickHand{team, key})
                       : add(key, name_of(symbol), command::Choose{team, symbol, to_fill});
        }
        view_.tied ? add(last_team_key, swap_words({}), command::KeepHands{team})
                   : add(last_team_key, QObject::tr("Undo"), command::Erase{team, to_clear});
    }
    return all;
}

Offer Presenter::hand_button(Team team, std::size_t hand) const {
    const rules::SwapPicks picks = view_.sides[team].picks.value_or(rules::SwapPicks());
    const Symbol own = (*view_.tied)[team].at(hand);
    const Symbol other = (*view_.tied)[rival(team)].at(hand);
    const QColor ground = own == other ? theme::pale_yellow : theme::card;
    // The id changes with the pick, so a tap that is sent twice does not undo itself.
    return {.id = QString(picks.holds(hand) ? "picked %1" : "pick %1").arg(hand),
            .label = hand_name(hand) + '\n' + meeting_words(own, other),
            .take = view_.sides[team].picked_elsewhere ? Callback() : sends(command::PickHand{team, hand}),
            .colour = picks.holds(hand) ? colour_of_pick(picks, hand) : ground,
            .pictures = {picture_of(own)},
            .chosen = picks.holds(hand)};
}

std::vector<PhoneView::Row> Presenter::swap_rows(Team team) const {
    const TableView::Side& side = view_.sides[team];
    if (!side.may_swap()) {
        return {};
    }
    std::vector<PhoneView::Row> rows;
    // As the team feels them, with its right hands on the right.
    for (std::size_t hand = 0; hand < rules::hand_count; hand += 2) {
        rows.push_back({PhoneView::Row::large, {hand_button(team, hand + 1), hand_button(team, hand)}});
    }
    if (side.picked_elsewhere) {
        // A hand picked and put back leaves this phone with the team's picks, and none made.
        const Callback take_over = [pick = sends(command::PickHand{team, 0})] {
            pick();
            pick();
        };
        rows.push_back({.buttons = {{"take over", QObject::tr("Let me pick instead"), take_over}}});
        return rows;
    }
    const bool whole = side.picks && !side.picks->single;
    const bool swapping = whole && !side.picks->pairs.empty();
    rows.push_back({.buttons = {{.id = "keep",
                                 .label = swap_words({}),
                                 .take = sends(command::KeepHands{team}),
                                 .chosen = side.swap_chosen && whole && !swapping},
                                {.id = "swap",
                                 .label = QObject::tr("Swap these"),
                                 .take = swapping ? sends(command::ConfirmSwap{team}) : Callback(),
                                 .colour = swapping && !side.swap_chosen ? theme::brass : QColor(),
                                 .chosen = side.swap_chosen && swapping}}});
    return rows;
}

PhoneView::Row Presenter::symbol_row(Team team, std::size_t hand) const {
    PhoneView::Row row{.label = hand_name(hand)};
    for (const Symbol symbol : rules::all_symbols) {
        row.buttons.push_back({QString("hand %1 %2").arg(hand).arg(static_cast<int>(symbol)),
                               name_of(symbol),
                               sends(command::Choose{team, symbol, hand}),
                               theme::card,
                               {picture_of(symbol)},
                               view_.sides[team].hands.at(hand) == symbol});
    }
    return row;
}

QString Presenter::players_of(Team team) const {
    if (view_.sides[team].computer) {
        return name_of(view_.way);
    }
    const party::Seating& seating = table_->played_seating();
    const std::size_t upper = team == Team::red ? 0 : 2;
    QStringList names{names_at(seating, upper, screen_.app().host.attendance()),
                      names_at(seating, upper + 1, screen_.app().host.attendance())};
    names.removeAll({});
    return names.join(" & ");
}

std::vector<PhoneView::Standing> Presenter::score() const {
    std::vector<PhoneView::Standing> standings;
    for (const Team side : rules::both_teams) {
        const QString players = players_of(side);
        standings.push_back({players.isEmpty() ? name_of(side) : name_of(side) + " · " + players,
                             colour_of(side), QString::number(view_.wins[side])});
    }
    return standings;
}

PhoneView Presenter::for_onlooker() const {
    const bool has_news = view_.winner || view_.step == TableView::Step::result;
    return {.moment = "onlooker",
            .message = has_news ? prompt_for(view_).message : QString(),
            .standings = score()};
}

PhoneView Presenter::for_referee(const Callback& resign) const {
    const bool entering = view_.step == TableView::Step::choose || view_.step == TableView::Step::reveal;
    PhoneView phone{
        .moment =
            QString("referee %1 %2").arg(view_.actions).arg(entering ? -1 : static_cast<int>(view_.step)),
        .message = prompt_for(view_).message,
        .rows =
            referee_rows(view_, [this](const rules::Command& command) { return sends(command); }, resign)};
    // The rows that take the hands leave no room for the score.
    phone.standings = entering ? phone.standings : score();
    phone.rows.push_back({.buttons = {next()}});
    return phone;
}

PhoneView Presenter::on_phone(std::size_t seat) const {
    const Team team = rules::team_at(seat);
    const bool has_partner = seat_on_keys(team) || screen_.app().host.attendance().reach_of(
                                                       table_->seating(), seat ^ 1U) >= party::Reach::awaited;
    const std::optional<std::size_t> played = table_->played_seating().seat_of(guest_);
    const bool has_won = played && view_.winner == rules::team_at(*played);
    const bool choosing = view_.step == TableView::Step::choose || view_.step == TableView::Step::reveal;
    const QString news = prompt_for(view_).message;
    // A partner who comes or goes changes the rows.
    PhoneView phone{.moment = QString("%1 %2 %3")
                                  .arg(view_.actions)
                                  .arg(choosing ? "choice" : "result", has_partner ? "pair" : "alone"),
                    .message = has_won ? QObject::tr("You win!") + '\n' + news : news};
    phone.standings = score();
    if (view_.way == Way::referee && !view_.winner) {
        phone.message = view_.step == TableView::Step::result ? news : QObject::tr("Play with your arms.");
        phone.aloud = view_.step == TableView::Step::count ? news : QString();
        return phone;
    }
    if (choosing && view_.sides[team].open && view_.tied) {
        phone.rows = swap_rows(team);
        phone.message = swap_advice_for_phone(view_, team);
        phone.aloud = QObject::tr("A tie! Each team may swap a tied hand with another.");
    } else if (choosing && view_.sides[team].open) {
        for (std::size_t hand = has_partner ? rules::first_hand_at(seat) : 0;
             phone.rows.size() < (has_partner ? 2 : rules::hand_count); ++hand) {
            phone.rows.push_back(symbol_row(team, hand));
        }
        phone.message = view_.step == TableView::Step::choose
                            ? symbol_advice_for_phone(view_, seat, has_partner)
                            : phone.message;
        phone.aloud = QObject::tr("Pick a symbol for each hand.");
    }
    phone.rows.push_back({.buttons = {next()}});
    return phone;
}

} // namespace parlour::ui::quadropus
