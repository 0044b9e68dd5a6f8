#include "ui/table/options_sheet.hpp"
#include "engine/solo/dice.hpp"

namespace parlour::ui {
namespace {

constexpr qreal option_pitch = 58;

QSizeF options_size(std::size_t rules) {
    return {920, Sheet::top + (static_cast<qreal>(rules + 1) * option_pitch) + 70 + Sheet::foot};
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

Choice* add_option(QGraphicsItem* parent, const QRectF& place, Option option, Record& record,
                   Callback changed) {
    Json& section = record.*option.section;
    const Json now = section.value(option.key, Json());
    const auto index =
        std::ranges::find(option.answers, now, &Option::Answer::value) - option.answers.begin();
    if (index == std::ssize(option.answers)) {
        option.answers.push_back({now, now.is_number() ? to_qt(now.dump()) : Choice::tr("As in this game")});
    }
    QStringList words;
    std::ranges::transform(option.answers, std::back_inserter(words), &Option::Answer::words);
    return new Choice(parent, place, option.question, words, static_cast<int>(index),
                      [option, &section, changed = std::move(changed)](int chosen) {
                          section[option.key] = option.answers[static_cast<std::size_t>(chosen)].value;
                          changed();
                      });
}

Option tokens_option() {
    const auto words = [](int count) {
        return count == 0 ? Choice::tr("none")
                          : counted(count, Choice::tr("1 token"), Choice::tr("%1 tokens"));
    };
    return {Choice::tr("Tactics tokens"), &Record::rules, "tokens",
            numbered_answers(0, solo::most_tokens, 1, words)};
}

Choice* add_speed_choice(QGraphicsItem* parent, const QRectF& place, Settings& settings) {
    return new Choice(
        parent, place, Choice::tr("Animation speed"),
        {Choice::tr("Slow"), Choice::tr("Normal"), Choice::tr("Fast"), Choice::tr("Instant: no motion")},
        static_cast<int>(settings.speed()),
        [&settings](int index) { settings.set_speed(static_cast<Speed>(index)); });
}

OptionsSheet::OptionsSheet(Screen& screen, Contents contents)
    : Sheet(screen, tr("Options"), options_size(contents.options.size())), contents_(std::move(contents)),
      draft_(contents_.next) {
    Host& host = screen.host();
    QRectF row(margin, top + 4, inner_width(), 48);
    offer_focus(add_speed_choice(page(), row, host.settings()));
    row.translate(0, 14);
    for (const Option& option : contents_.options) {
        row.translate(0, option_pitch);
        add_option(page(), row, option, draft_, [this] { review(); })->setObjectName(to_qt(option.key));
    }
    remark_ = new Label(page(), row.translated(8, option_pitch - 6), {}, {20, theme::red, false, left});
    new_round_ = add_foot_button(contents_.options.empty() ? tr("New game") : tr("New round"), Qt::Key_N,
                                 [this] { start_round(); });
    add_foot_button(tr("Save as…"), Qt::Key_S, [this, &host] { host.ask_to_save(contents_.playing); });
    add_foot_button(tr("Open…"), Qt::Key_P, [&host] { host.ask_to_open(); });
    done_ = add_main_button(
        {}, [this] { draft_ == contents_.next ? this->screen().close_sheet() : start_round(); });
    review();
}

OptionsSheet::Contents OptionsSheet::with_setup_page(Host& host, const Record& playing) {
    return {.playing = playing,
            .check = [](const Record&) {},
            .start = [&host, game = playing.game](const Record&) { host.start_anew(game); }};
}

void OptionsSheet::review() {
    const bool changed = draft_ != contents_.next;
    bool playable = true;
    try {
        contents_.check(draft_);
        remark_->set_text(changed && !contents_.playing.actions.empty()
                              ? tr("This gives up the round you are playing. Esc goes back to it.")
                              : QString());
    } catch (const Fault& fault) {
        remark_->set_text(tr("That cannot be played: %1.").arg(to_qt(fault.cause())));
        playable = false;
    }
    done_->set_text(changed ? tr("Start a new round") : tr("Back to the game"));
    done_->setEnabled(playable);
    new_round_->setEnabled(playable);
}

void OptionsSheet::start_round() {
    screen().close_sheet();
    contents_.start(draft_);
}

} // namespace parlour::ui
