// How a table is opened, seen and saved.

#include "games/soqquadro/table.hpp"

#include "games/soqquadro/search_feats.hpp"
#include "party/names.hpp"

namespace parlour::soqquadro {

Table::Table(const Record& record, party::Roster& roster)
    : Commanded(record, {roster, {}}), session_(Session<Rules>::open(record)), places_(state().seats.size()) {
    const Field notes = record.notes();
    read_seats(notes, roster);
    timer_ = FindTimer(notes["find_ms"], state());
    card_set_ = notes["cards"].text_or();
    area_ = notes["area"].text_or();
    const std::int64_t full = std::int64_t{1000} * setup().seconds;
    hourglass_.fill(Time(notes["sand_ms"].integer_or(full, 0, full)));
    for (const Field& claim : notes["claims"].items_if_any()) {
        const auto seat = claim.integer_or(most_seats, 0, most_seats);
        if (scene() == Scene::race && seat < places_.size() && !state().seats[seat].left &&
            std::ranges::count(claims_, seat) == 0) {
            claims_.push_back(seat);
        }
    }
    read_audit(notes);
    note_owed_moves();
    dealt_to_ = guests_by_seat();
    staying_ = staying().seating.write();
    const bool begun = !session_.actions().empty();
    const bool somebody_waits =
        seating_.seats().size() > places_.size() || std::ranges::any_of(places_, &Place::leaving);
    awaits_start_ = !begun && (somebody_waits || notes["starts_paused"].boolean_or(false));
    paused_ = (begun || awaits_start_) && (scene() == Scene::search || scene() == Scene::race);
}

TableView::Scene Table::scene() const {
    constexpr std::array by_phase{Scene::search, Scene::call, Scene::race, Scene::audit, Scene::podium};
    return outcome_ ? Scene::outcome : by_phase.at(static_cast<std::size_t>(state().phase));
}

SeatView Table::seat_view(SeatId id) const {
    const Seat& seat = state().seats[id];
    SeatView view{.pawn = seat.pawn,
                  .hand = seat.hand ? std::optional(setup().cards[*seat.hand]) : std::nullopt,
                  .discards = seat.discards,
                  .move = places_[id].move,
                  .walked = seat.walked,
                  .sum = sum_of_finds(setup(), seat),
                  .presses = places_[id].presses,
                  .left = seat.left,
                  .leaving = places_[id].leaving,
                  .place = session_.over() ? place_of(state(), id) : 0,
                  .entry =
                      state().phase >= Phase::audit ? jury_.entry_of(setup(), state(), id) : std::nullopt,
                  .winning_votes = jury_.winning_votes(id)};
    for (const Deck deck : all_decks) {
        if (setup().deals(deck, reading_of(setup(), state(), id).set)) {
            view.decks.insert(deck);
        }
    }
    for (const Find& find : seat.found) {
        view.found.push_back(
            {setup().cards[find.card], find.rejected, jury_.has_survived(state(), id, view.found.size())});
    }
    return view;
}

void Table::show_seats(TableView& view, party::GuestId guest) const {
    const std::vector<Player> all = players(seating());
    for (SeatId id = 0; id < all.size(); ++id) {
        const bool arriving = id >= places_.size();
        SeatView& seat = arriving ? view.arriving.emplace_back() : view.seats.emplace_back(seat_view(id));
        const party::Seating& sitters = arriving ? seating() : seating_;
        seat.guests = sitters.named(id);
        seat.player = all[id];
        seat.away = has_dropped(attendance_.reach_of(sitters, id));
        seat.uses_keys = attendance_.reach_of(sitters, id) != party::Reach::online;
        // A record's limit on a name would cut a large team short.
        seat.player.name = seat.guests.size() > 2 ? sitters.label(id) : party::tidy_name(sitters.label(id));
        seat.hand = !paused_ && may_act_for(guest, id) ? seat.hand : std::nullopt;
    }
}

TableView Table::view(party::GuestId guest, party::Instant now) const {
    TableView view{.scene = scene(),
                   .paused = paused_,
                   .mode = setup().mode,
                   .starting_seats = setup().players.size(),
                   .has_room = can_join(),
                   .awaits_start = awaits_start_,
                   .search_over = state().phase >= Phase::audit,
                   .ended_early = state().ended_early,
                   .area = area_,
                   .challenges = state().challenges,
                   .caller = state().caller,
                   .challenge_deck = challenge_deck(setup(), state(), std::max(1, state().challenges)),
                   .seconds = sand_seconds(),
                   .sand = hourglass_.left(),
                   .seconds_left = hourglass_.seconds_left(),
                   .sand_running = hourglass_.running(),
                   .claims = claims_,
                   .challenge_winner = outcome_ ? outcome_->winner : std::nullopt,
                   .search_follows = state().phase == Phase::search};
    view.offers = offers(guest, now);
    show_seats(view, guest);
    if (const std::optional<CardId> card = outcome_ ? outcome_->card : state().challenge; card && !paused_) {
        view.challenge = setup().cards[*card];
    }
    if (view.scene == Scene::audit) {
        show_audit(view);
    } else if (view.scene == Scene::podium) {
        view.winners = leaders(state());
    }
    return view;
}

party::Progress Table::progress() const {
    return {.unfinished = !session_.actions().empty() && !session_.over(), .closed = session_.over()};
}

std::optional<party::Result> Table::result() const {
    if (!session_.over()) {
        return std::nullopt;
    }
    constexpr std::array ways{"relaxed", "gentle", "extreme"};
    party::Result result{
        .round = label.id, .category = ways.at(static_cast<std::size_t>(setup().mode)), .points = points};
    std::vector<int> places(places_.size());
    for (SeatId id = 0; id < places.size(); ++id) {
        places[id] = place_of(state(), id);
    }
    for (SeatId id = 0; id < places_.size(); ++id) {
        const Seat& seat = state().seats[id];
        const int place = places[id];
        // Its guest has come back, to another pawn.
        if (seat.left && seating_.named(id).empty()) {
            continue;
        }
        for (party::Result::Player& player : add_players(result, {id}, place == 1, seat.pawn)) {
            player.points = seat.left ? 0 : party::points_for_place(points, place, places);
            player.feats = feats_of(id);
            player.feats.merge(search_feats(setup(), state(), session_.actions(), timer_, id));
            player.feats.merge(feats_in_audit(id, player.guest));
        }
    }
    return result;
}

party::Feats Table::feats_of(SeatId id) const {
    party::Feats feats{
        {feat::finds, static_cast<int>(std::ranges::count(state().seats[id].found, false, &Find::rejected))}};
    if (const std::optional<Time> time = timer_.fastest(state(), id)) {
        feats[feat::fast_find] =
            -std::max(1, static_cast<int>(std::chrono::ceil<std::chrono::seconds>(*time).count()));
    }
    return feats;
}

void Table::catch_up_text() const {
    std::vector<std::string> names;
    std::ranges::transform(players(seating_), std::back_inserter(names), &Player::name);
    const std::size_t starting_seats = setup().players.size();
    if (std::exchange(written_names_, names) != names) {
        Record start = party::start_of(session_);
        start.setup["players"] =
            std::vector(names.begin(), names.begin() + static_cast<std::ptrdiff_t>(starting_seats));
        text_.set_start(start);
        text_.clear_actions();
    }
    const std::span actions(session_.actions());
    const auto is_join = [](const Action& action) { return std::holds_alternative<Join>(action); };
    for (std::size_t index = text_.action_count(); index < actions.size(); ++index) {
        Action action = actions[index];
        if (is_join(action)) {
            const auto earlier =
                static_cast<std::size_t>(std::ranges::count_if(actions.first(index), is_join));
            action = Join{names.at(starting_seats + earlier)};
        }
        text_.add_action(Rules::write_action(setup(), action));
    }
}

std::string Table::text() const {
    catch_up_text();
    Json notes = common_notes();
    notes.update({{"cards", card_set_}, {"area", area_}, {"find_ms", timer_.write()}});
    if (awaits_start_) {
        notes["starts_paused"] = true;
    }
    if (seating_.seats().size() > places_.size()) {
        notes["arriving"] = seating_.seats().size() - places_.size();
    }
    for (SeatId id = 0; id < places_.size(); ++id) {
        if (places_[id].leaving) {
            notes["leaving"].push_back(id);
        }
    }
    if (state().phase == Phase::challenge) {
        notes.update({{"sand_ms", hourglass_.left().count()}, {"claims", claims_}});
    } else if (state().phase == Phase::audit) {
        notes["audit_step"] = step_.number;
    }
    if (Json jury = jury_.write(seating_.roster()); !jury.empty()) {
        notes["jury"] = std::move(jury);
    }
    return text_.with_table(notes);
}

} // namespace parlour::soqquadro
