#include "ui/dice/solo_presenter.hpp"

#include "ui/dice/daily/daily_look.hpp"
#include "ui/dice/log_sheet.hpp"
#include "ui/dice/odds_sheet.hpp"
#include "ui/dice/odds_words.hpp"
#include "ui/dice/plan_words.hpp"
#include "ui/dice/review_sheet.hpp"
#include "ui/dice/solo_options.hpp"
#include "ui/kit/question_sheet.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/party/guest_picker.hpp"

namespace parlour::ui {
namespace {

using dice::Request;

QString real_dice_prompt() {
    return QObject::tr("Throw your own dice, then click or type both values.");
}

QString plan_label(const dice::Plan& plan, dice::Result result, const DieNames& dice) {
    if (plan.cost() == 0) {
        return result == dice::Result::lost ? QObject::tr("Keep, and lose") : QObject::tr("Keep");
    }
    if (plan.reroll) {
        return name_of(plan, dice);
    }
    return (result == dice::Result::won ? QObject::tr("Win for %1") : QObject::tr("Spend %1"))
        .arg(QObject::tr("%n tokens", nullptr, plan.cost()));
}

/// A finished round has a name, and the host has picked another: for that round, or for the next?
void ask_whose_round(PartyScreen& screen, party::GuestId owner, party::GuestId guest) {
    const party::Roster& roster = screen.app().party.roster();
    const Callback correct = [&screen, owner, guest] {
        screen.close_sheets();
        screen.app().host.sit(guest, 0, owner);
    };
    screen.open<QuestionSheet>(
        QObject::tr("Who is playing?"),
        QObject::tr("The last round counts for %1.").arg(guest_name(roster, owner, {})),
        QuestionSheet::Answers{
            {QObject::tr("No, %1 played it").arg(guest_name(roster, guest, {})), shortcut::claim, correct},
            {QObject::tr("%1 plays next").arg(guest_name(roster, guest, {})), shortcut::next,
             [&screen, guest] { screen.app().host.pass_laptop(guest); }}});
}

} // namespace

SoloPresenter::SoloPresenter(PartyScreen& screen, const SoloGame& game, DicePad& pad, Callback changed)
    : screen_(screen), game_(game), pad_(pad), changed_(std::move(changed)),
      table_(screen.app().host.watch<dice::SoloTable>()) {}

void SoloPresenter::watch_next() {
    table_ = screen_.app().host.watch<dice::SoloTable>();
    own_dice_ = own_dice_ && !table_.view().terms.given_start;
}

void SoloPresenter::clear_input() {
    rerolling_.reset();
    aim_.reset();
    advice_.reset();
    wants_review_ = hands_on_ = false;
    pad_.ask(labelled_dice(game_, table_.view().round));
}

bool SoloPresenter::is_typing(const dice::SoloView& view) const {
    return own_dice_ && (view.offers.has(dice::Roll{}) || rerolling_);
}

Offer SoloPresenter::next_offer(const dice::SoloView& view, const WayWords& words) {
    host::GameHost& host = screen_.app().host;
    Offer next{.id = "next", .key = shortcut::next};
    if (is_typing(view)) {
        next.label = QObject::tr("Play these dice");
        next.take = [this] { play_typed(); };
    } else if (view.standing.tray.waiting) {
        const dice::Plan plan = next_plan(view.round);
        dice::Result result =
            plan.reroll ? dice::Result::playing : dice::after(view.round, plan).standing().result;
        if (view.solution && dice::dooms(view.round, *view.solution, plan)) {
            result = dice::Result::lost;
        }
        next.label = plan_label(plan, result, game_.words.die_names(view.round));
        next.colour = result == dice::Result::lost ? theme::red : QColor();
        next.lit = advice_ && advice_->better == plan;
        next.take = [this, plan] { follow(plan); };
    } else if (!view.standing.over() && !table_->progress().closed) {
        next.label = game_.words.throw_label(view.round);
        next.take = [this] { choose(dice::Roll{}); };
    } else {
        next.label =
            !host.holds_presses() || !hands_on_ ? words.onward : QObject::tr("Again? Hands off first");
        next.dimmed = host.holds_presses();
        next.take = [this, &host, stays = view.offers.has(Request::move_on)] {
            hands_on_ = host.swallows_press();
            hands_on_ ? changed_() : void(stays ? table_.send(Request::move_on) : host.go_on());
        };
    }
    return next;
}

dice::Plan SoloPresenter::next_plan(const dice::Round& round) const {
    return aim_ ? *aim_ : dice::win_for_a_token(round).value_or(dice::Plan());
}

const std::optional<dice::Advice>& SoloPresenter::advice(const dice::SoloView& view) {
    if (view.hinted && view.solution && !advice_) {
        advice_ = dice::advise(view.round, *view.solution);
        aim_ = advice_->better;
    }
    return advice_;
}

void SoloPresenter::add_decisions(Offers& offers, const dice::SoloView& view) {
    const DieNames names = game_.words.die_names(view.round);
    const auto add = [&](const QString& id, const dice::Action& action, int key) {
        offers.add(
            id, name_of(action, names), key, [this, action] { choose(action); }, view.offers.has(action));
    };
    add("reroll 1", dice::Reroll{0}, dice_key::first_reroll);
    add("reroll 2", dice::Reroll{1}, dice_key::first_reroll + 1);
    add(next_plan(view.round) == dice::Plan() ? "key keep" : "keep", dice::Keep{}, dice_key::keep);
    add("key swap", dice::Swap{}, dice_key::swap);
    for (std::size_t index = 0; index < dice::every_trick.size(); ++index) {
        add(QString("key trick %1").arg(index), dice::every_trick.at(index), dice_key::tricks.at(index));
    }
}

Offers SoloPresenter::offers(const dice::SoloView& view, const WayWords& words) {
    const auto request = [this](Request wanted) { return [this, wanted] { table_.send(wanted); }; };
    const bool hopeless = view.offers.has(Request::concede);
    Offers all;
    all.push_back(next_offer(view, words));
    if (view.standing.tray.waiting && !rerolling_ && !hopeless) {
        add_decisions(all, view);
        if (view.offers.has(Request::hint) && !view.hinted) {
            all.push_back(hint_offer(screen_, table_, words));
        }
    } else if (!hopeless && !view.standing.over() && !view.terms.given_start) {
        all.add(own_dice_ ? "own dice" : "key own dice",
                own_dice_ ? QObject::tr("Use the dice on screen") : QObject::tr("Use my own dice"),
                dice_key::own_dice, [this] { switch_dice(); });
    }
    all.add(
        "no reroll", QObject::tr("Do not reroll"), shortcut::back,
        [this] {
            rerolling_.reset();
            changed_();
        },
        rerolling_.has_value());
    all.add("take back", QObject::tr("Take back"), dice_key::take_back, request(Request::take_back),
            view.offers.has(Request::take_back) && !rerolling_);
    all.add(
        "review", QObject::tr("Luck or skill?"), dice_key::review,
        [this] {
            wants_review_ = true;
            table_.send(Request::odds);
        },
        view.standing.over() && view.offers.has(Request::odds));
    if (hopeless) {
        all.push_back(
            {.id = "concede",
             .label = view.terms.shared_dice ? QObject::tr("Finish now") : QObject::tr("Start again"),
             .take = request(Request::concede),
             .key = dice_key::again,
             .lit = true});
    }
    if (view.terms.passes_laptop) {
        add_between_throws(all, view);
    }
    add_sheets(all);
    return all;
}

void SoloPresenter::add_sheets(Offers& offers) {
    const Callback options = [this] { screen_.open<OptionsSheet>(solo_options(screen_, game_, table_)); };
    offers.add("options", QObject::tr("Options"), dice_key::options, options);
    offers.add("key options", QObject::tr("Options"), dice_key::options_too, options);
    offers.add("key log", QObject::tr("Log"), dice_key::log,
               [this] { screen_.open<LogSheet>(game_.words, table_.view(), table_->code()); });
}

void SoloPresenter::add_between_throws(Offers& offers, const dice::SoloView& view) {
    App& app = screen_.app();
    if (view.standing.actions > 0 && !view.standing.over()) {
        return;
    }
    const party::GuestId guest = app.party.next_player(view.player);
    offers.add(
        "pass", QObject::tr("Pass to %1").arg(guest_name(app.party.roster(), guest, {})),
        dice_key::pass_laptop,
        [&app, guest, over = view.standing.over(), player = view.player] {
            over ? app.host.pass_laptop(guest) : app.host.sit(guest, 0, player);
        },
        guest != party::GuestId::nobody);
    if (!view.terms.way.empty()) {
        return;
    }
    const int other = view.is_tactics() ? dice::classic_preset : dice::tactics_preset;
    offers.add(
        is_typing(view) ? "key tokens" : "tokens",
        view.is_tactics() ? QObject::tr("Tokens: on") : QObject::tr("Tokens: off"), dice_key::tokens,
        [this, &app, other] { app.host.open(dice::round_of({game_.name(), other, app.host.fresh_seed()})); });
    offers.back().lit = view.standing.over() &&
                        dice::invitation_after(app.party, view, today(app)) == dice::Invitation::tokens;
}

void SoloPresenter::choose(const dice::Action& action) {
    const dice::SoloView view = table_.view();
    const auto* reroll = std::get_if<dice::Reroll>(&action);
    if (reroll != nullptr && own_dice_ && view.offers.has(action)) {
        dice::Dice kept = view.standing.tray.dice;
        kept.at(reroll->die) = 0;
        rerolling_ = reroll->die;
        pad_.ask(labelled_dice(game_, view.round), kept);
        changed_();
    } else if (!table_.send(action) && view.standing.actions >= limits::actions) {
        screen_.notify(QObject::tr(
            "This round has reached the limit of 100,000 actions. Start a new one under Options."));
    }
}

void SoloPresenter::turn_dice(const dice::Plan& plan) {
    for (const dice::Action& change : plan.changes) {
        choose(change);
    }
}

void SoloPresenter::follow(const dice::Plan& plan) {
    if (plan.reroll) {
        turn_dice(plan);
        choose(dice::Reroll{*plan.reroll});
    } else if (plan.changes.empty()) {
        choose(dice::Keep{});
    } else {
        table_.send(plan);
    }
}

void SoloPresenter::play_typed() {
    if (!pad_.complete()) {
        remark_ = real_dice_prompt();
        changed_();
    } else {
        table_.send(rerolling_ ? dice::Action(dice::Reroll{*rerolling_, pad_.dice()[*rerolling_]})
                               : dice::Roll{pad_.dice()});
    }
}

void SoloPresenter::switch_dice() {
    own_dice_ = !own_dice_;
    remark_ = own_dice_ ? real_dice_prompt() : QString();
    clear_input();
    changed_();
}

void SoloPresenter::take_odds(const dice::SoloView& view) {
    if (view.too_large && (std::exchange(wants_review_, false) || view.hinted)) {
        screen_.notify(too_large_for_odds());
    } else if (view.solution && std::exchange(wants_review_, false)) {
        if (const std::optional<dice::TurningPoint> point = dice::turning_point(view.round, *view.solution)) {
            screen_.open<ReviewSheet>(game_, table_, *point);
        } else {
            screen_.open<OddsSheet>(game_, table_);
        }
    }
}

WayWords way_words(const SoloGame& game, const dice::SoloView& view) {
    const WayLook& look = look_of(view.terms.way);
    WayWords words = look.words != nullptr
                         ? look.words(game, view)
                         : WayWords{.heading = view.label.try_out ? QObject::tr("Try-out") : QString(),
                                    .onward = QObject::tr("Again")};
    if (view.helped) {
        words.heading += (words.heading.isEmpty() ? "" : " · ") +
                         (view.retry ? QObject::tr("helped, does not count") : QObject::tr("helped"));
    }
    return words;
}

Offer hint_offer(PartyScreen& screen, const host::Watch<dice::SoloTable>& table, const WayWords& words) {
    const Callback close = [&screen] { screen.close_sheets(); };
    const Callback give = [close, table] {
        close();
        table.send(Request::hint);
    };
    const Callback ask = [&screen, close, give, warning = words.hint_warning] {
        screen.open<QuestionSheet>(QObject::tr("Take a hint?"), warning,
                                   QuestionSheet::Answers{{QObject::tr("No, thanks"), shortcut::next, close},
                                                          {QObject::tr("Show hints"), dice_key::hint, give}});
    };
    return {.id = "hint",
            .label = QObject::tr("Hint"),
            .take = words.hint_warning.isEmpty() ? give : ask,
            .key = dice_key::hint};
}

void pick_player(PartyScreen& screen, const host::Watch<dice::SoloTable>& table) {
    const dice::SoloView view = table.view();
    const bool over = view.standing.over() && view.terms.passes_laptop;
    const bool has_owner = over && view.player != party::GuestId::nobody;
    const QString title =
        over && !has_owner ? QObject::tr("Whose round was that?") : QObject::tr("Who is playing?");
    screen.open<GuestPicker>(
        title, view.player,
        [&screen, has_owner, player = view.player](const std::vector<party::GuestId>& guests) {
            const party::GuestId guest = guests.empty() ? party::GuestId::nobody : guests.front();
            if (!has_owner) {
                screen.app().host.sit(guest, 0, player);
            } else if (guest == party::GuestId::nobody || guest == player) {
                screen.app().host.pass_laptop(guest);
            } else {
                ask_whose_round(screen, player, guest);
            }
        });
}

} // namespace parlour::ui
