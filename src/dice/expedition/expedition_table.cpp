#include "dice/expedition/expedition_table.hpp"

#include "party/party.hpp"

namespace parlour::dice {
namespace {

/// A code has room for one more preset, whose seed holds the level above the expedition's own.
constexpr int expedition_preset = preset_count;
constexpr Seed seeds_a_level = Seed{1} << 27U;
constexpr int weekly_level = 2;
constexpr std::string_view category_prefix = "expedition-";

bool is_new_to_expeditions(const party::Tally& tally) {
    return tally.level == 0 && std::ranges::none_of(tally.best, [](const auto& best) {
               return level_in_category(best.first) > 0 || best.first == weekly_category;
           });
}

} // namespace

ExpeditionTable::ExpeditionTable(const Record& record, party::Roster& roster, const DiceGame& game)
    : SoloTable(record, roster, game,
                {.way = way,
                 .given_start = true,
                 .shared_dice = true,
                 .take_backs = false,
                 .passes_laptop = false}),
      own_{std::make_shared<Expedition>(game.map(), Field(record.table, "table")["expedition"], record)} {
    const bool saved = record.table["expedition"].contains("phase");
    if (!is_in(Expedition::Phase::playing) || !saved) {
        lay_out(expedition().round());
    }
    // A copy of a save has no id, and whoever opens it may have seen what is coming.
    helped_ = helped_ || (label.id.empty() && saved && !is_in(Expedition::Phase::over));
}

void ExpeditionTable::begin(party::Party& party) {
    if (player() == party::GuestId::nobody) {
        seating_.sit(party.player(), 0);
    } else if (!is_in(Expedition::Phase::over)) {
        party.set_player(player());
    }
    teaches_ = is_new_to_expeditions(party.book().tallies(player())[game()]);
}

void ExpeditionTable::sit(party::Party& party, party::GuestId guest, std::size_t seat,
                          party::GuestId instead_of) {
    SoloTable::sit(party, guest, seat, instead_of);
    teaches_ = is_new_to_expeditions(party.book().tallies(player())[game()]);
}

party::Offers<Command> ExpeditionTable::offers() const {
    party::Offers<Command> all =
        is_in(Expedition::Phase::playing) ? SoloTable::offers() : party::Offers<Command>();
    all.add(Request::move_on, is_in(Expedition::Phase::playing) && round().standing().over());
    all.add(Request::hint, is_in(Expedition::Phase::placing) || is_in(Expedition::Phase::offer));
    for (std::size_t option = 0, options = expedition().options(); option < options; ++option) {
        all.add(Choose{option});
    }
    return all;
}

bool ExpeditionTable::take(party::GuestId guest, const Command& command, party::Instant now) {
    if (is_in(Expedition::Phase::playing)) {
        const bool taken = SoloTable::take(guest, command, now);
        if (taken && command == Command(Request::move_on)) {
            advance([this](Expedition& next) { next.leave(played()); });
        }
        return taken;
    }
    if (const auto* answer = std::get_if<party::Answer>(&command)) {
        own_.too_large = !answer->value.has_value();
        if (const auto* chances = std::any_cast<std::vector<double>>(&answer->value)) {
            own_.chances = *chances;
        } else if (const auto* review = std::any_cast<Judgement>(&answer->value)) {
            own_.review = *review;
        }
        return true;
    }
    if (!may_act_for(guest, 0) || !offers().has(command)) {
        return false;
    }
    if (const auto* choice = std::get_if<Choose>(&command)) {
        advance([choice](Expedition& next) { next.choose(choice->option); });
    } else {
        helped_ = wants_chances_ = true;
    }
    return true;
}

void ExpeditionTable::advance(const std::function<void(Expedition&)>& deed) {
    const auto next = std::make_shared<Expedition>(expedition());
    deed(*next);
    own_ = {next};
    wants_chances_ = false;
    lay_out(next->round());
}

std::optional<party::Job> ExpeditionTable::job() const {
    if (is_in(Expedition::Phase::playing)) {
        return SoloTable::job();
    }
    const bool wanted = wants_chances_ || is_in(Expedition::Phase::over);
    if (!wanted || own_.too_large || own_.review || !own_.chances.empty()) {
        return std::nullopt;
    }
    return party::Job{game() + expedition().write().dump() + expedition().round().setup.dump(),
                      [whole = own_.expedition](const std::atomic_bool& cancelled) {
                          const Budget budget{.cancel = &cancelled};
                          return whole->phase() == Expedition::Phase::over
                                     ? std::any(judgement_of(*whole, budget))
                                     : chances_of(whole->map(), whole->prospects(), budget);
                      }};
}

SoloView ExpeditionTable::view(party::GuestId guest, party::Instant now) const {
    SoloView view = SoloTable::view(guest, now);
    auto& own = view.detail.emplace<ExpeditionView>(own_);
    own.sets_records = sets_records();
    own.teaches = teaches_;
    return view;
}

party::Progress ExpeditionTable::progress() const {
    const bool over = is_in(Expedition::Phase::over);
    const bool begun = !expedition().attempts().empty() || !round().actions().empty() ||
                       expedition().start().origin == Expedition::Origin::weekly;
    return {.way = way, .unfinished = begun && !over, .closed = over, .has_own_entrance = true};
}

std::optional<party::Result> ExpeditionTable::result() const {
    if (!is_in(Expedition::Phase::over)) {
        return std::nullopt;
    }
    const Expedition::Start& start = expedition().start();
    const bool opens_level = expedition().is_finished() && start.origin == Expedition::Origin::fresh;
    party::Result result{.round = label.id,
                         .category = expedition_category(start),
                         .once_a_night = game(),
                         .level = opens_level ? start.level : 0};
    add_players(result, {0}, expedition().is_finished(),
                sets_records() ? std::optional(expedition().score()) : std::nullopt);
    return result;
}

std::optional<std::string> ExpeditionTable::code() const {
    const Expedition::Start& start = expedition().start();
    if (expedition().phase() != Expedition::Phase::over || start.seed >= seeds_a_level) {
        return std::nullopt;
    }
    return write_code(
        {game(), expedition_preset, (static_cast<Seed>(start.level) * seeds_a_level) + start.seed});
}

std::optional<Record> expedition_to_continue(party::Party& party, const std::string& game,
                                             party::GuestId guest) {
    const party::Guest* wanted = party.roster().find(guest);
    for (const party::Library::Entry& entry : party.library().unfinished(std::array{game})) {
        if (entry.game == game && entry.progress.way == ExpeditionTable::way) {
            const std::vector<std::string> names = party.names_in_game(entry);
            if (names.empty() || (wanted != nullptr && names.front() == wanted->name)) {
                return entry.record();
            }
        }
    }
    return std::nullopt;
}

std::string expedition_category(const Expedition::Start& start) {
    return start.origin == Expedition::Origin::weekly
               ? std::string(weekly_category)
               : std::string(category_prefix) + std::to_string(start.level);
}

int level_in_category(std::string_view category) {
    return category.starts_with(category_prefix) ? category.back() - '0' : 0;
}

Record new_expedition(const std::string& game, Expedition::Start start) {
    start.seed %= seeds_a_level;
    return {.game = game, .table = {{"expedition", Expedition::write(start)}}};
}

Record weekly_try(party::Party& party, const std::string& game, Date today) {
    // 1970 began on a Thursday.
    const int week = (day_number(today) + 3) / 7;
    Random random(static_cast<Seed>(week), Stream::lots, static_cast<unsigned char>(game.front()));
    Record record = new_expedition(game, {weekly_level, random.next(), Expedition::Origin::weekly});
    const party::GuestId guest = party.player();
    party.change_preferences([&](party::Preferences& changed) {
        record.table["helped"] =
            note_try(changed.daily[game + " weekly"], "week " + std::to_string(week), guest, party.roster());
    });
    return record;
}

Record record_of_code(std::string_view typed) {
    const PresetRound round = read_code(typed, expedition_preset + 1);
    if (round.preset != expedition_preset) {
        return round_of(round);
    }
    const auto level = static_cast<int>(round.seed / seeds_a_level);
    if (level < 1 || level > expedition_levels) {
        throw Fault(Cause::in_english("this code is mistyped"));
    }
    return new_expedition(round.game, {level, round.seed, Expedition::Origin::code});
}

} // namespace parlour::dice
