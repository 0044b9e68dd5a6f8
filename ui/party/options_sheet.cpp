#include "ui/party/options_sheet.hpp"

#include "ui/party/fault_words.hpp"
#include "ui/party/saves_sheet.hpp"

namespace parlour::ui {
namespace {

bool has_two_columns(const OptionsSheet::Contents& contents) {
    return contents.extras && !contents.options.empty();
}

} // namespace

std::vector<Option::Answer> numbered_answers(int least, int most, int step,
                                             const std::function<QString(int)>& words) {
    std::vector<Option::Answer> answers;
    for (int number = least; number <= most; number += step) {
        answers.push_back({number, words(number)});
    }
    return answers;
}

Choice* option_choice(Option option, Record& record, Callback changed) {
    Json& section = record.*option.section;
    const Json now = section.value(option.key, Json());
    const auto index =
        std::ranges::find(option.answers, now, &Option::Answer::value) - option.answers.begin();
    if (index == std::ssize(option.answers)) {
        option.answers.push_back({now, now.is_number() ? to_qt(now.dump()) : Choice::tr("As in this game")});
    }
    QStringList words;
    std::ranges::transform(option.answers, std::back_inserter(words), &Option::Answer::words);
    return new Choice(option.question, words, static_cast<int>(index),
                      [option, &section, said_null = section.contains(option.key) && now.is_null(),
                       changed = std::move(changed)](int chosen) {
                          section[option.key] = option.answers[static_cast<std::size_t>(chosen)].value;
                          if (!said_null && section[option.key].is_null()) {
                              section.erase(option.key);
                          }
                          changed();
                      });
}

Choice* speed_choice(party::Party& party) {
    return new Choice(
        Choice::tr("Animation speed"),
        {Choice::tr("Slow"), Choice::tr("Normal"), Choice::tr("Fast"), Choice::tr("Instant: no motion")},
        static_cast<int>(party.preferences().speed), [&party](int index) {
            party.change_preferences(
                [index](party::Preferences& changed) { changed.speed = static_cast<party::Speed>(index); });
        });
}

OptionsSheet::OptionsSheet(PartyScreen& screen, Contents contents)
    : PartySheet(screen, tr("Options"), {has_two_columns(contents) ? 1240.0 : 980.0, 0}),
      contents_(std::move(contents)), draft_(contents_.next),
      remark_(new Label({}, {20, theme::red, false, left})) {
    Choice* speed = speed_choice(party());
    offer_focus(speed);
    std::vector<Box> rows{speed, Box().tall(4)};
    for (const Option& option : contents_.options) {
        Choice* choice = option_choice(option, draft_, [this] { review(); });
        choice->setObjectName(to_qt(option.key));
        rows.emplace_back(choice);
    }
    rows.emplace_back(remark_);
    if (contents_.start) {
        new_round_ = add_foot_button(contents_.options.empty() ? tr("New game") : tr("New round"),
                                     shortcut::start_anew, [this] { start_round(); });
        add_foot_button(tr("Save as…"), shortcut::save, [this] {
            Record copy = contents_.playing;
            party::RoundLabel().write(copy.table);
            app().files.ask_to_write(to_qt(copy.game), "json", [copy] { return record_text(copy); });
        });
    }
    add_foot_button(tr("Saved games"), shortcut::saved_games, [&screen] { screen.open<SavesSheet>(); });
    done_ = add_main_button({}, [this] { draft_ == contents_.next ? close() : start_round(); });
    const Box rules = column(rows).spaced(8);
    const Box extras = contents_.extras.value_or(Box(nullptr));
    const Box stacked = column({rules, extras});
    const Box beside = row({rules.fill(8).aligned(Qt::AlignTop), extras.fill(5).aligned(Qt::AlignTop)});
    lay(has_two_columns(contents_) ? by_width(beside.spaced(28), stacked) : stacked);
    review();
}

OptionsSheet::Contents OptionsSheet::with_setup_page(App& app, const Record& playing) {
    return {.playing = playing,
            .check = [](const Record&) {},
            .start = [&app, game = playing.game](const Record&) { app.host.start_anew(game); }};
}

void OptionsSheet::review() {
    const bool changed = draft_ != contents_.next;
    bool playable = true;
    try {
        contents_.check(draft_);
        remark_->set_text(changed && !contents_.playing.actions.empty()
                              ? tr("The round you are playing will wait under Saved games.")
                              : QString());
    } catch (const Fault& fault) {
        remark_->set_text(tr("That cannot be played: %1.").arg(in_words(fault.cause())));
        playable = false;
    }
    done_->set_text(changed ? tr("Start a new round") : tr("Back to the game"));
    done_->setEnabled(playable);
    if (new_round_ != nullptr) {
        new_round_->setEnabled(playable);
    }
}

void OptionsSheet::start_round() {
    close();
    contents_.start(draft_);
}

} // namespace parlour::ui
