// How a table is opened, seen and saved.

#include "games/soqquadro/table.hpp"

#include "party/lenient.hpp"
#include "party/names.hpp"

namespace parlour::soqquadro {

Table::Table(const Record& record, party::Roster& roster)
    : TableOf(record, {roster, {}}), session_(Session<Rules>::open(record)), places_(setup().players.size()) {
    namespace lenient = party::lenient;
    const auto note = [&](const char* key) -> const Json& { return lenient::member(record.table, key); };
    seating = seating_of(setup().players, record.table, roster);
    card_set_ = lenient::text(note("cards"));
    area_ = lenient::text(note("area"));
    const std::int64_t full = std::int64_t{1000} * setup().seconds;
    hourglass_.fill(Time(lenient::number<std::int64_t>(note("sand_ms"), 0, full, full)));
    for (const Json& claim : lenient::list(note("claims"))) {
        const auto seat = lenient::number<SeatId>(claim, 0, places_.size() - 1, places_.size());
        if (scene() == Scene::race && seat < places_.size() && std::ranges::count(claims_, seat) == 0) {
            claims_.push_back(seat);
        }
    }
    if (scene() == Scene::audit) {
        audit_step_ =
            lenient::number<std::size_t>(note("audit_step"), 0, audit_steps(state(), record.seed).size() - 1);
    }
    note_owed_moves();
    paused_ = !session_.actions().empty() && (scene() == Scene::search || scene() == Scene::race);
}

TableView::Scene Table::scene() const {
    constexpr std::array by_phase{Scene::search, Scene::call, Scene::race, Scene::audit, Scene::podium};
    return outcome_ ? Scene::outcome : by_phase.at(static_cast<std::size_t>(state().phase));
}

std::vector<Player> Table::players() const {
    std::vector<Player> named = setup().players;
    for (SeatId seat = 0; seat < named.size(); ++seat) {
        named[seat].name = party::tidy_name(seating.label(seat));
    }
    return named;
}

SeatView Table::seat_view(SeatId id, party::Instant now) const {
    const Seat& seat = state().seats[id];
    SeatView view{.pawn = seat.pawn,
                  .hand = seat.hand ? &setup().cards[*seat.hand] : nullptr,
                  .discards = seat.discards,
                  .move = places_[id].move,
                  .walked = seat.walked,
                  .sum = sum_of_finds(setup(), seat),
                  .presses = places_[id].presses};
    for (const Find& find : seat.found) {
        view.found.push_back({&setup().cards[find.card], find.rejected});
    }
    if (scene() == Scene::search) {
        for (std::size_t key = 0; key < key_count; ++key) {
            view.offered.at(key) = objection_to({id, static_cast<Key>(key)}, now).objection.index() == 0;
        }
    } else if (scene() == Scene::race) {
        view.offered.at(static_cast<std::size_t>(Key::found)) = std::ranges::count(claims_, id) == 0;
    } else if (scene() != Scene::outcome && audit_step_ == 0) {
        // The seat that stopped the search by mistake can still say so.
        view.offered.at(static_cast<std::size_t>(Key::oops)) = session_.offers(TakeBack{id});
    }
    return view;
}

TableView Table::view(party::GuestId guest, party::Instant now) const {
    TableView view{.scene = scene(),
                   .paused = paused_,
                   .mode = setup().mode,
                   .area = area_,
                   .challenges = state().challenges,
                   .caller = state().caller,
                   .challenge_deck = challenge_deck(setup(), std::max(1, state().challenges)),
                   .seconds = setup().seconds,
                   .sand = hourglass_.left(),
                   .seconds_left = hourglass_.seconds_left(),
                   .sand_running = hourglass_.running(),
                   .claims = claims_,
                   .challenge_winner = outcome_ ? outcome_->winner : std::nullopt,
                   .search_follows = state().phase == Phase::search};
    for (Player& player : players()) {
        const SeatId id = view.seats.size();
        SeatView& seat = view.seats.emplace_back(seat_view(id, now));
        seat.player = std::move(player);
        seat.hand = !paused_ && may_act_for(guest, id) ? seat.hand : nullptr;
    }
    if (const std::optional<CardId> card = outcome_ ? outcome_->card : state().challenge; card && !paused_) {
        view.challenge = &setup().cards[*card];
    }
    if (view.scene == Scene::audit) {
        const std::vector<AuditStep> steps = audit_steps(state(), session_.seed());
        view.audit = steps.at(audit_step_);
        view.audit_ends = audit_step_ + 1 == steps.size();
        const std::vector<int> pawns = pawns_after(state(), std::span(steps).first(audit_step_ + 1));
        for (SeatId id = 0; id < pawns.size(); ++id) {
            view.seats[id].pawn = pawns[id];
        }
    } else if (view.scene == Scene::podium) {
        view.winners = leaders(state());
        view.seed = session_.seed();
    }
    return view;
}

party::Progress Table::progress() const {
    return {.purpose = label.try_out ? party::Purpose::try_out : party::Purpose::ordinary,
            .unfinished = !session_.actions().empty() && !session_.over(),
            .closed = session_.over(),
            .lasting = true};
}

std::optional<party::Result> Table::result() const {
    if (!session_.over()) {
        return std::nullopt;
    }
    constexpr std::array ways{"relaxed", "gentle", "extreme"};
    party::Result result{
        .round = label.id, .way = ways.at(static_cast<std::size_t>(setup().mode)), .points = points};
    const std::vector<SeatId> winners = leaders(state());
    for (SeatId seat = 0; seat < places_.size(); ++seat) {
        add_players(result, {seat}, std::ranges::count(winners, seat) > 0, state().seats[seat].pawn);
    }
    return result;
}

std::string Table::text() const {
    std::vector<std::string> names;
    std::ranges::transform(players(), std::back_inserter(names), &Player::name);
    if (std::exchange(written_names_, names) != names) {
        Record start = party::start_of(session_);
        start.setup["players"] = names;
        text_.set_start(start);
    }
    party::catch_up(text_, session_);
    Json notes = common_notes();
    notes.update({{"cards", card_set_}, {"area", area_}});
    if (state().phase == Phase::challenge) {
        notes.update({{"sand_ms", hourglass_.left().count()}, {"claims", claims_}});
    } else if (state().phase == Phase::audit) {
        notes["audit_step"] = audit_step_;
    }
    return text_.with_table(notes);
}

Record Table::rematch(Seed seed, const BannedCards& banned) const {
    Setup again = setup();
    again.players = players();
    again.cards = banned.without_them(std::move(again.cards));
    Record record{
        .game = game(), .seed = seed, .table = notes_for_successor({{"cards", card_set_}, {"area", area_}})};
    Rules::write_setup(again, record);
    return record;
}

} // namespace parlour::soqquadro
