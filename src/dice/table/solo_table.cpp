#include "dice/table/solo_table.hpp"

#include "dice/table/stakes.hpp"
#include "engine/overloaded.hpp"
#include "party/names.hpp"

namespace parlour::party {
namespace {

Seating seating_of(const Record& record, Roster& roster) {
    const std::optional<dice::Contest> contest = dice::read_contest(record.table);
    const std::vector<std::string> labels =
        contest ? contest->guests : std::vector{record.notes()["guest"].text_or()};
    Seating seating(roster, std::vector<Seat>(labels.size()));
    seating.read(record.notes()["guests"], labels, roster);
    return seating;
}

bool is_typed(const dice::Action& action) {
    const auto* roll = std::get_if<dice::Roll>(&action);
    const dice::Reroll* reroll = dice::as_rethrow(action);
    return (roll != nullptr && roll->dice[0] != 0 && roll->dice[1] != 0) ||
           (reroll != nullptr && reroll->value != 0);
}

/// A longer round is nobody's best, and would swell the guest book.
constexpr int longest_trail = 200;

} // namespace

std::string die_key(std::string_view game, std::size_t die, int sides) {
    return std::string(game) + '.' + std::to_string(die) + ".d" + std::to_string(sides);
}

SoloTable::SoloTable(const Record& record, Roster& roster, std::unique_ptr<SoloRound> round)
    : TableOf(record, seating_of(record, roster)), round_(std::move(round)),
      mode_(PlayMode::read(record.notes())), way_(find_way()),
      can_take_back_(dice::can_take_back(round_->history())) {
    mode_.typed = std::min(mode_.typed, static_cast<int>(round_->standing().actions));
}

bool SoloTable::take(GuestId guest, const SoloCommand& command, Instant now) {
    if (!may_act_for(guest, mode_.seat())) {
        return false;
    }
    const SoloView before = view(guest, now);
    const Overloaded obey{
        [&](const dice::Action& action) { return act(action); },
        [&](solo_command::TakeBack) { return before.can_take_back && take_back(); },
        [&](solo_command::Skip) { return before.can_skip && pass_on(); },
        [&](solo_command::Concede conceding) { return concede(*conceding.solution); },
        [&](solo_command::TakeHint) {
            mode_.helped = mode_.helped || before.can_hint;
            return before.can_hint;
        },
        [&](const solo_command::Place& placing) { return before.can_place && place(placing.setup); },
        [&](solo_command::Judge judge) {
            const bool due = before.is_tactics() && before.standing.over() && !mode_.judgement;
            if (due) {
                mode_.judgement = dice::review(*judge.solution, round_->history()).judgement;
            }
            return due;
        },
        [&](solo_command::PassOn) { return mode_.in_contest() && before.standing.over() && pass_on(); }};
    const bool taken = std::visit(obey, command);
    can_take_back_ = before.is_tactics() && dice::can_take_back(round_->history());
    return taken;
}

bool SoloTable::act(const dice::Action& action) {
    const bool offered = !mode_.ranked && round_->offers(action) && !(mode_.expedition && is_typed(action));
    if (offered) {
        round_->act(action);
        // A decision between typed throws may have been made on the mistyped dice.
        const bool decision =
            !std::holds_alternative<dice::Roll>(action) && dice::as_rethrow(action) == nullptr;
        mode_.typed = is_typed(action) || (decision && mode_.typed > 0) ? mode_.typed + 1 : 0;
    }
    return offered;
}

bool SoloTable::take_back() {
    const dice::History history = round_->history();
    mode_.helped = mode_.helped || !is_typed(history.actions.back());
    mode_.typed = std::max(0, mode_.typed - 1);
    mode_.judgement.reset();
    round_->rewind(history.actions.size() - 1);
    return true;
}

bool SoloTable::concede(const dice::Solution& solution) {
    if (!is_hopeless(*round_, solution)) {
        return false;
    }
    mode_.typed = 0;
    while (act(dice::Keep{}) || act(dice::Roll{})) {
    }
    return true;
}

bool SoloTable::place(const Json& setup) {
    Record moved = round_->start();
    moved.setup = setup;
    try {
        round_ = round_->opened(moved);
        way_ = find_way();
    } catch (const Fault&) {
        return false;
    }
    return true;
}

void SoloTable::lay_out(const Record& round) {
    round_ = round_->opened(round);
    mode_.judgement.reset();
}

bool SoloTable::pass_on() {
    if (mode_.is_last_guest()) {
        mode_.ranked = true;
    } else {
        mode_ = {.contest = finished_contest(), .passes = mode_.passes + 1};
        round_->rewind(0);
    }
    return true;
}

dice::Contest SoloTable::finished_contest() const {
    const Standing standing = round_->standing();
    dice::Contest contest = mode_.contest.value();
    contest.finishes.push_back({standing.result == dice::Result::won, standing.turns,
                                mode_.judgement.value_or(dice::Judgement()).cost});
    return contest;
}

SoloView SoloTable::view(GuestId /*guest*/, Instant /*now*/) const {
    const Standing standing = round_->standing();
    const std::vector<GuestId> players = seating.named(mode_.seat());
    return {.round = round_.get(),
            .standing = standing,
            .mode = mode_,
            .player = players.empty() ? GuestId::nobody : players.front(),
            .seed = standing.over() ? std::optional(round_->start().seed) : std::nullopt,
            .can_place = standing.actions == 0 && !mode_.is_special(),
            .can_take_back = (mode_.typed > 0 || (can_take_back_ && standing.first_tokens > 0)) &&
                             !mode_.contest && !mode_.expedition,
            .can_hint = standing.tray.waiting && !mode_.in_contest(),
            .can_retry = standing.over() && !mode_.is_competitive(),
            .can_skip = mode_.in_contest() && standing.actions == 0};
}

Progress SoloTable::progress() const {
    const Standing standing = round_->standing();
    const Purpose purpose =
        mode_.contest ? Purpose::contest : (mode_.stage > 0 ? Purpose::tour : Purpose::ordinary);
    return {.purpose = label.try_out ? Purpose::try_out : purpose,
            .unfinished = mode_.in_contest() || (standing.actions > 0 && !standing.over()),
            .closed = mode_.contest ? mode_.ranked : standing.over(),
            .lasting = mode_.in_contest()};
}

std::optional<int> SoloTable::preset() const {
    const Record played = round_->start();
    for (int number = 0; number < dice::preset_count; ++number) {
        if (round_->opened(dice::round_of({game(), number, played.seed}))->start() == played) {
            return number;
        }
    }
    return std::nullopt;
}

std::optional<std::string> SoloTable::code() const {
    // A retry's first dice are not those of its seed.
    const std::optional<int> number = mode_.retry ? std::nullopt : preset();
    return number ? dice::write_code({game(), *number, round_->start().seed}) : std::nullopt;
}

std::string SoloTable::find_way() const {
    if (mode_.expedition) {
        return "expedition";
    }
    if (mode_.is_special()) {
        return mode_.contest ? "contest" : (mode_.stage > 0 ? "tour" : "daily");
    }
    // Where the pieces start is the player's choice, and no house rule.
    const Record played = round_->start();
    for (const int number : {dice::classic_preset, dice::tactics_preset}) {
        const Record usual = round_->opened(dice::round_of({game(), number}))->start();
        if (usual.rules == played.rules && usual.setup.at("board") == played.setup.at("board")) {
            return number == dice::classic_preset ? "classic" : "tactics";
        }
    }
    return "house";
}

Result SoloTable::contest_prize() const {
    const dice::Contest contest = finished_contest();
    const std::vector<dice::Contest::Rank> ranking = contest.ranking();
    Result result{.round = label.id + "/prize", .way = way(), .points = contest_points, .prize = true};
    // There is no winner without a rival who played, and did worse.
    const bool is_decided = std::ranges::any_of(ranking, [&](const dice::Contest::Rank& rank) {
        return rank.place > 1 && !contest.finishes[rank.guest].is_absent();
    });
    for (const auto& [place, seat] : ranking) {
        if (is_decided && place == 1) {
            add_players(result, {seat}, true, std::nullopt);
        }
    }
    return result;
}

std::optional<Result> SoloTable::result() const {
    if (mode_.contest && mode_.ranked) {
        return contest_prize();
    }
    const SoloView now = view(GuestId::nobody, {});
    if (!now.standing.over() || mode_.retry) {
        return std::nullopt;
    }
    Result result{.round = label.id + (mode_.passes > 0 ? '/' + std::to_string(mode_.passes) : ""),
                  .way = way(),
                  .stage = mode_.stage,
                  .stars = now.stars(),
                  .day = mode_.day(),
                  .once_a_night = game()};
    if (now.won() && !mode_.helped && (way_ == "classic" || way_ == "tactics") &&
        now.standing.turns <= longest_trail) {
        result.trail = round_->trail();
    }
    add_players(result, {mode_.seat()}, now.won(),
                now.won() && !mode_.helped ? std::optional(-now.standing.turns) : std::nullopt);
    if (now.won() && !mode_.helped && way_ != "house") {
        result.players.front().feats[feat::quick_win] = -now.standing.turns;
    }
    if (mode_.judgement && !mode_.helped) {
        result.choices = mode_.judgement->decisions;
        result.best_choices = mode_.judgement->best;
    }
    const dice::DiceTally thrown = dice::tally(round_->history().actions, now.standing.sides);
    for (std::size_t die = 0; die < thrown.size(); ++die) {
        result.dice[die_key(game(), die, now.standing.sides.at(die))] = thrown.at(die);
    }
    return result;
}

std::string SoloTable::text() const {
    PlayMode mode = mode_;
    for (std::size_t seat = 0; mode.contest && seat < mode.contest->guests.size(); ++seat) {
        mode.contest->guests[seat] = tidy_name(seating.label(seat));
    }
    Json notes = common_notes();
    notes.update(mode.write());
    if (const std::string name = seating.label(mode_.seat()); !name.empty()) {
        notes["guest"] = name;
    }
    add_notes(notes);
    return round_->text().with_table(notes);
}

Record SoloTable::retry_from(std::size_t actions, Seed seed) const {
    Record retry = record();
    retry.seed = seed;
    retry.actions.erase(retry.actions.begin() +
                            static_cast<std::ptrdiff_t>(std::min(actions, retry.actions.size())),
                        retry.actions.end());
    retry.table = PlayMode{.stage = mode_.stage, .helped = true, .retry = true}.write();
    RoundLabel{.try_out = label.try_out}.write(retry.table);
    retry.table["guests"] = common_notes()["guests"];
    return retry;
}

Record SoloTable::next_round(Seed seed) const {
    if (mode_.stage > 0) {
        const int step = round_->standing().result == dice::Result::won && !mode_.retry ? 1 : 0;
        return stage_round(game(), std::min(mode_.stage + step, dice::stage_count), seed);
    }
    const Record last = round_->start();
    Record next = mode_.is_special() ? dice::round_of({game(), dice::tactics_preset, seed})
                                     : fresh_round(game(), seed, &last);
    RoundLabel{.try_out = label.try_out}.write(next.table);
    return next;
}

} // namespace parlour::party
