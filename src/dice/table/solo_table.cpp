#include "dice/table/solo_table.hpp"

#include "dice/table/stakes.hpp"
#include "engine/overloaded.hpp"
#include "party/party.hpp"

namespace parlour::dice {
namespace {

/// A longer round is nobody's best, and would swell the guest book.
constexpr int longest_trail = 200;

bool is_typed(const Action& action) {
    const auto* roll = std::get_if<Roll>(&action);
    const auto* reroll = std::get_if<Reroll>(&action);
    return (roll != nullptr && roll->dice[0] != 0 && roll->dice[1] != 0) ||
           (reroll != nullptr && reroll->value != 0);
}

bool throws_a_die(const Action& action) {
    return std::holds_alternative<Roll>(action) || std::holds_alternative<Reroll>(action);
}

std::optional<Judgement> read_judgement(const Field& judged) {
    const int decisions = judged["decisions"].integer_or(0, 0, limits::actions);
    const Judgement judgement{decisions, judged["best"].integer_or(0, 0, decisions),
                              judged["cost"].real_or(0, 0, 1e6)};
    return judged.members().empty() ? std::nullopt : std::optional(judgement);
}

} // namespace

std::string die_key(std::string_view game, std::size_t die, int sides) {
    return std::string(game) + '.' + std::to_string(die) + ".d" + std::to_string(sides);
}

SoloTable::SoloTable(const Record& record, party::Roster& roster, const DiceGame& game, const Terms& terms)
    : Commanded(record, {roster, {party::Seat()}}), terms_(terms),
      helped_(record.notes()["helped"].boolean_or(false)), retry_(record.notes()["retry"].boolean_or(false)),
      judgement_(read_judgement(record.notes()["judged"])), paid_(record.notes()["paid"].boolean_or(false)),
      reserved_(paid_ || record.notes()["reserved"].boolean_or(false)), game_(game),
      played_(game.board, record), category_(find_category()),
      typed_(std::min(record.notes()["typed"].integer_or(0, 0, limits::actions),
                      static_cast<int>(round().actions().size()))) {
    seating_.read(record.notes()["guests"], {record.notes()["guest"].text_or()}, roster);
}

void SoloTable::begin(party::Party& party) {
    if (terms_.passes_laptop && round().actions().empty() && !reserved_) {
        seating_.sit(party.player(), 0, player());
    } else if (terms_.passes_laptop && !round().standing().over() && player() != party::GuestId::nobody) {
        party.set_player(player());
    }
}

void SoloTable::sit(party::Party& party, party::GuestId guest, std::size_t seat, party::GuestId instead_of) {
    seating_.sit(guest, seat, instead_of);
    if (seating_.seats().size() == 1) {
        party.set_player(guest);
    }
}

void SoloTable::store(party::Party& party) {
    wants_odds_ = wants_odds_ || party.preferences().meter;
    party.save(*this);
}

party::Offers<Command> SoloTable::offers() const {
    party::Offers<Command> all;
    for (const Action& action : candidates()) {
        all.add(action, round().offers(action));
    }
    // No die is ever thrown twice, or seen ahead of its time.
    const bool undoable =
        typed_ > 0 || (!round().actions().empty() && !throws_a_die(round().actions().back()));
    all.add(Request::take_back, terms_.take_backs && undoable);
    all.add(Request::hint, round().standing().tray.waiting);
    all.add(Request::odds);
    all.add(Request::concede, solution_ && is_hopeless(round(), *solution_));
    return all;
}

bool SoloTable::take(party::GuestId guest, const Command& command, party::Instant now) {
    if (!may_act_for(guest, 0)) {
        return false;
    }
    const party::Offers<Command> offered = offers();
    const Overloaded obey{
        [&](const Action& action) {
            // Real dice stand in for a throw that is offered.
            const auto* reroll = std::get_if<Reroll>(&action);
            const Action open =
                reroll != nullptr ? Reroll{reroll->die} : (throws_a_die(action) ? Roll{} : action);
            return offered.has(open) && (open == action || !terms_.shared_dice) && act(action);
        },
        [&](const Plan& plan) {
            const std::optional<std::vector<Action>> actions = actions_of(round(), plan);
            return actions && offered.has(Action(Keep{})) &&
                   round().actions().size() + actions->size() <= limits::actions &&
                   std::ranges::all_of(*actions, [this](const Action& action) { return act(action); });
        },
        [&](Request request) {
            if (!offered.has(request)) {
                return false;
            }
            hinted_ = hinted_ || request == Request::hint;
            wants_odds_ = wants_odds_ || request == Request::odds;
            if (request == Request::take_back) {
                take_back();
            }
            while (request == Request::concede && (act(Keep{}) || act(Roll{}))) {
            }
            return true;
        },
        [&](const Place& placing) { return view(guest, now).can_place && place(placing.setup); },
        [](Choose) { return false; },
        [&](const party::Answer& answer) {
            solution_ = solution_in(answer);
            too_large_ = !solution_;
            return true;
        }};
    const bool taken = std::visit(obey, command);
    use_solution();
    return taken;
}

void SoloTable::use_solution() {
    helped_ = helped_ || (hinted_ && solution_);
    if (solution_ && round().board().tokens > 0 && round().standing().over() && !judgement_) {
        judgement_ = review(*solution_, round().history()).judgement;
    }
}

bool SoloTable::act(const Action& action) {
    const bool offered = played_.act(action);
    if (offered) {
        // A decision between typed throws may have been made on the mistyped dice.
        typed_ = is_typed(action) || (!throws_a_die(action) && typed_ > 0) ? typed_ + 1 : 0;
        hinted_ = false;
    }
    return offered;
}

void SoloTable::take_back() {
    helped_ = helped_ || !is_typed(round().actions().back());
    typed_ = std::max(0, typed_ - 1);
    hinted_ = false;
    judgement_.reset();
    played_.rewind(round().actions().size() - 1);
}

bool SoloTable::place(const Json& setup) {
    Record moved = played_.start();
    moved.setup = setup;
    try {
        lay_out(moved);
    } catch (const Fault&) {
        return false;
    }
    return true;
}

void SoloTable::lay_out(const Record& record) {
    played_ = {game_.board, record};
    category_ = find_category();
    judgement_.reset();
    solution_.reset();
    typed_ = 0;
    hinted_ = too_large_ = false;
}

std::optional<party::Job> SoloTable::job() const {
    // A round with a turn limit may become hopeless, which takes the solution to see.
    const bool wanted = wants_odds_ || round().board().tokens > 0 || round().board().turn_limit;
    return wanted && !solution_ && !too_large_ ? std::optional(solving(round())) : std::nullopt;
}

SoloView SoloTable::view(party::GuestId guest, party::Instant /*now*/) const {
    const Standing standing = round().standing();
    return {.terms = terms_,
            .label = label,
            .category = category_,
            .round = round(),
            .standing = standing,
            .offers = may_act_for(guest, 0) ? offers() : party::Offers<Command>(),
            .can_place = standing.actions == 0 && !terms_.given_start && !reserved_,
            .player = player(),
            .seed = standing.over() ? std::optional(played_.seed()) : std::nullopt,
            .helped = helped_,
            .retry = retry_,
            .judgement = judgement_,
            .solution = solution_,
            .too_large = too_large_,
            .hinted = hinted_};
}

party::Progress SoloTable::progress() const {
    const Standing standing = round().standing();
    return {.way = terms_.way,
            .unfinished = (standing.actions > 0 || reserved_) && !standing.over(),
            .closed = standing.over(),
            .awaits_verdict = standing.over() && round().board().tokens > 0 && !judgement_};
}

std::optional<std::string> SoloTable::code() const {
    // A retry's first dice are not those of its seed.
    for (int preset = 0; preset < preset_count && !retry_; ++preset) {
        if (game_.board(round_of({game(), preset}))->record == round().board().record) {
            return write_code({game(), preset, played_.seed()});
        }
    }
    return std::nullopt;
}

std::string SoloTable::find_category() const {
    if (!terms_.way.empty()) {
        return std::string(terms_.way);
    }
    // Where the pieces start is the player's choice, and no house rule.
    const Record& own = round().board().record;
    for (const int preset : {classic_preset, tactics_preset}) {
        const Record usual = game_.board(round_of({game(), preset}))->record;
        if (usual.rules == own.rules && usual.setup.at("board") == own.setup.at("board")) {
            return preset == classic_preset ? "classic" : "tactics";
        }
    }
    return "house";
}

std::optional<party::Result> SoloTable::result() const {
    const Standing standing = round().standing();
    if (!standing.over() || retry_) {
        return std::nullopt;
    }
    party::Result result{.round = label.id,
                         .category = category_,
                         .points = paid_ ? 0 : 1,
                         .once_a_night = paid_ ? "" : game()};
    const bool sets_records = standing.won() && !helped_;
    party::Result::Player& own =
        add_players(result, {0}, standing.won(), sets_records ? std::optional(-standing.turns) : std::nullopt)
            .front();
    if (sets_records && category_ != "house") {
        own.feats[feat::quick_win] = -standing.turns;
        if (terms_.way.empty() && standing.turns <= longest_trail) {
            result.trail = round().trail();
        }
    }
    if (judgement_ && !helped_) {
        result.choices = judgement_->decisions;
        result.best_choices = judgement_->best;
    }
    const DiceTally thrown = tally(round().actions(), standing.sides);
    for (std::size_t die = 0; die < thrown.size(); ++die) {
        result.dice[die_key(game(), die, standing.sides.at(die))] = thrown.at(die);
    }
    return result;
}

std::string SoloTable::text() const {
    Json notes = common_notes();
    const auto note = [&]<class Value>(const char* key, const Value& value) {
        if (value != Value()) {
            notes[key] = value;
        }
    };
    note("guest", seating_.label(0));
    note("helped", helped_);
    note("retry", retry_);
    note("paid", paid_);
    note("reserved", reserved_ && !paid_);
    note("typed", typed_);
    if (judgement_) {
        notes["judged"] = {
            {"decisions", judgement_->decisions}, {"best", judgement_->best}, {"cost", judgement_->cost}};
    }
    add_notes(notes);
    return played_.text().with_table(notes);
}

Record SoloTable::retry_from(std::size_t actions, Seed seed) const {
    Record retry = record();
    retry.seed = seed;
    retry.actions.erase(retry.actions.begin() +
                            static_cast<std::ptrdiff_t>(std::min(actions, retry.actions.size())),
                        retry.actions.end());
    retry.table = notes_for_successor({{"helped", true}, {"retry", true}});
    add_notes(retry.table);
    return retry;
}

std::optional<Record> SoloTable::successor(party::Party& /*party*/, Seed seed) const {
    if (!progress().closed) {
        return std::nullopt;
    }
    Record next = terms_.given_start ? round_of({game(), tactics_preset, seed})
                                     : fresh_round(game_, seed, &round().board().record);
    party::RoundLabel{.try_out = label.try_out}.write(next.table);
    return next;
}

} // namespace parlour::dice
