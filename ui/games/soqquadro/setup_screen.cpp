#include "ui/games/soqquadro/setup_screen.hpp"

#include "ui/games/soqquadro/cards_sheet.hpp"
#include "ui/games/soqquadro/craft.hpp"
#include "ui/games/soqquadro/phone_views.hpp"
#include "ui/games/soqquadro/seat_keys.hpp"
#include "ui/games/soqquadro/table_screen.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/table/navigation.hpp"
#include "ui/table/options_sheet.hpp"
#include "ui/table/text_field.hpp"

namespace parlour::ui::soqquadro {
namespace {

constexpr int longest_area_note = 120;

class PawnPicker : public Control {
public:
    PawnPicker(QGraphicsItem* parent, const QRectF& place, const rules::Player& player, Callback next)
        : Control(parent, place, 0, std::move(next)), colour_(player.colour) {
        setToolTip(SetupScreen::tr("Click for another pawn."));
    }

    QString caption() const override { return SetupScreen::tr("%1 pawn").arg(name_of(colour_)); }

protected:
    void draw(QPainter& painter) const override {
        fill_rounded(painter, box(), 14, theme::faded(theme::card_shade, hovered() ? 1 : 0.55));
        draw_pawn(painter, inset(box(), 8), colour_);
        draw_focus(painter, 14);
    }

private:
    rules::Colour colour_;
};

std::vector<Option> setup_options() {
    std::vector<Option::Answer> times;
    for (const int seconds : {10, 20, 30, 40, 60, 90, 120, 180, 300, 600}) {
        times.push_back({seconds, SetupScreen::tr("%1 seconds").arg(seconds)});
    }
    times.push_back({0, SetupScreen::tr("none")});
    return {{SetupScreen::tr("Game"),
             &Record::rules,
             "mode",
             {{"relaxed", SetupScreen::tr("Relaxed: draw from any deck")},
              {"gentle", SetupScreen::tr("Gentle: no hard cards")},
              {"extreme", SetupScreen::tr("Extreme: harder as you advance")}}},
            {SetupScreen::tr("Cards"),
             &Record::table,
             "cards",
             {{"house", SetupScreen::tr("letters, properties and colours")},
              {"pictures", SetupScreen::tr("pictures only, for young children")},
              {"garden", SetupScreen::tr("for a garden or park")}}},
            {SetupScreen::tr("Pawns"),
             &Record::rules,
             "pawns",
             {{"automatic", SetupScreen::tr("move by themselves")},
              {"manual", SetupScreen::tr("are moved by hand, or forgotten")}}},
            {SetupScreen::tr("Hourglass for challenges"), &Record::rules, "seconds", times}};
}

} // namespace

SetupScreen::SetupScreen(Host& host, Seed seed)
    : Screen(host), house_(host.settings()), draft_(house_.last_setup()),
      players_(Game::open(draft_).setup().players), seats_(new Group(root())) {
    draft_.seed = seed;
    add_rules();
    auto* pitch = new Group(root(), {888, 420, 368, 250});
    new Drawing(pitch, {0, 0, 130, 130}, art("soqquadro/art/runner"));
    new Label(pitch, {140, 0, 228, 150}, tr("Draw a card. Run and fetch something that fits it."),
              {24, theme::chalk, false, left});
    remark_ = new Label(pitch, {0, 156, 368, 104}, {}, {21, theme::on_felt, false, top_left});
    start_ = new Button(root(), {888, 688, 368, 88}, Button::brass, tr("Start"), Qt::Key_Space,
                        [this] { this->host().resume(game()); });
    add_bar("Soqquadro",
            {phones_link(),
             {tr("Cards"), Qt::Key_F2,
              [this] { open<CardsSheet>(house_, chosen_cards(this->host(), draft_), [this] { review(); }); }},
             {tr("Rules"), Qt::Key_F1, [this] { open<RulebookSheet>(rulebook()); }}});
    show_seats();
    review();
}

void SetupScreen::add_rules() {
    auto* card = new Drawing(root(), {24, 420, 836, 354},
                             [](QPainter& painter, const QRectF& box) { draw_card(painter, box); });
    QRectF row(24, 24, 788, 50);
    std::vector<Option> options = setup_options();
    std::vector<Option::Answer>& sets = std::ranges::find(options, "cards", &Option::key)->answers;
    for (const Work& work : host().own_works(rules::Rules::name)) {
        sets.push_back({work.id.toStdString(), shown_name(work)});
    }
    if (std::ranges::count(sets, draft_.table["cards"], &Option::Answer::value) == 0) {
        draft_.table["cards"] = sets.front().value;
    }
    for (const Option& option : options) {
        add_option(card, row, option, draft_, [this] { review(); });
        row.translate(0, 64);
    }
    new Label(card, row.adjusted(8, 0, -500, 0), tr("Playing area"), {22, theme::ink, false, left});
    new TextField(card, row.adjusted(row.width() * 0.38, 0, 0, 0), table_note(draft_, "area"),
                  tr("What is off limits? (optional)"), longest_area_note,
                  [this](const QString& text) { draft_.table["area"] = text.toStdString(); });
}

rules::Colour SetupScreen::free_colour(rules::Colour colour) const {
    for (std::size_t step = 1; step < rules::most_seats; ++step) {
        const auto next =
            static_cast<rules::Colour>((static_cast<std::size_t>(colour) + step) % rules::most_seats);
        if (std::ranges::count(players_, next, &rules::Player::colour) == 0) {
            return next;
        }
    }
    return static_cast<rules::Colour>((static_cast<std::size_t>(colour) + 1) % rules::most_seats);
}

void SetupScreen::show_seats() {
    host().refresh_phones();
    const qsizetype focus_index = controls_in(*seats_).indexOf(focused());
    seats_->clear();
    QRectF place(24, 80, 192, 318);
    for (rules::SeatId seat = 0; seat < rules::most_seats; ++seat) {
        if (seat < players_.size()) {
            add_seat_card(seat, place);
        } else if (seat == players_.size()) {
            new Button(seats_, place, Button::on_felt, tr("Add"), Qt::Key_A, [this] {
                players_.push_back({.colour = free_colour(players_.back().colour)});
                show_seats();
            });
        } else {
            new Drawing(seats_, place, [](QPainter& painter, const QRectF& box) {
                fill_rounded(painter, box, 16, theme::shadow(0.12));
            });
        }
        place.translate(208, 0);
    }
    if (focus_index >= 0) {
        focus(controls_in(*seats_).value(focus_index));
    }
}

void SetupScreen::add_seat_card(rules::SeatId seat, const QRectF& place) {
    const rules::Player& player = players_[seat];
    auto* card =
        new Drawing(seats_, place, [](QPainter& painter, const QRectF& box) { draw_card(painter, box); });
    new PawnPicker(card, {14, 14, 164, 128}, player, [this, seat] {
        // With every pawn taken, two seats trade.
        const rules::Colour wanted = free_colour(players_[seat].colour);
        if (const auto other = std::ranges::find(players_, wanted, &rules::Player::colour);
            other != players_.end()) {
            other->colour = players_[seat].colour;
        }
        players_[seat].colour = wanted;
        show_seats();
    });
    new TextField(card, {14, 154, 164, 46}, to_qt(player.name), tr("Name"), limits::name_characters,
                  [this, seat](const QString& text) { players_[seat].name = text.toStdString(); });
    new Button(card, {14, 210, 164, 44}, Button::on_card, player.team ? tr("Team of two") : tr("One player"),
               0, [this, seat] {
                   players_[seat].team = !players_[seat].team;
                   show_seats();
               });
    auto* remove = new Button(card, {14, 264, 164, 40}, Button::on_card, tr("Remove"), 0, [this, seat] {
        players_.erase(players_.begin() + static_cast<std::ptrdiff_t>(seat));
        show_seats();
    });
    remove->setEnabled(players_.size() > 1);
}

Record SetupScreen::game() const {
    Record record = draft_;
    rules::Rules::write_setup(
        {.players = players_, .cards = house_.without_banned(chosen_cards(this->host(), draft_))}, record);
    record.rules = draft_.rules;
    return record;
}

void SetupScreen::review() {
    try {
        Game::open(game());
        remark_->set_text(tr("Everyone plays at once, with their own keys. Clear the way, and leave anything "
                             "sharp or fragile where it is."));
        start_->setEnabled(true);
    } catch (const Fault& fault) {
        remark_->set_text(tr("Too few cards: %1. Bring some back under Cards, or add some in the workshop.")
                              .arg(to_qt(fault.cause())));
        start_->setEnabled(false);
    }
}

void SetupScreen::leave() {
    house_.remember(game());
}

namespace {

std::optional<Outcome> hunt_outcome(const Record& record) {
    const auto game = Session<rules::Rules>::open(record);
    if (!game.over()) {
        return std::nullopt;
    }
    const Json summary = game.summary();
    Outcome outcome{.players = {}, .points = 5};
    for (const rules::Player& player : game.setup().players) {
        const std::size_t seat = outcome.players.size();
        const bool won = std::count(summary["result"].begin(), summary["result"].end(), seat) > 0;
        outcome.players.push_back({player.name.empty() ? name_of(player).toStdString() : player.name, won,
                                   summary["pawns"][seat].get<int>()});
    }
    return outcome;
}

} // namespace

GameListing listing() {
    return {.name = rules::Rules::name,
            .title = "Soqquadro",
            .tagline = QObject::tr("Run and find it, all over the house."),
            .players = QObject::tr("1–12 players"),
            .length = QObject::tr("20 min"),
            .rulebook = rulebook,
            .start = [](Host& host, Seed seed, const Record*) -> std::unique_ptr<Screen> {
                return std::make_unique<SetupScreen>(host, seed);
            },
            .resume = [](Host& host, const Record& record) -> std::unique_ptr<Screen> {
                return std::make_unique<TableScreen>(host, record);
            },
            .outcome = hunt_outcome,
            .best_words = [](int points) { return QObject::tr("%1 points").arg(points); },
            .seat_keys = SeatKeys::usual,
            .craft = craft};
}

std::vector<PhoneSeat> SetupScreen::phone_seats() const {
    return seats_for_phones(players_);
}

PhoneView SetupScreen::phone_view(std::size_t /*seat*/, const QSet<QString>& /*taken*/) {
    return {.moment = "set-up", .message = tr("Ready. Your cards will come here."), .between_games = true};
}

void SetupScreen::phone_seated(std::size_t seat, const QString& name) {
    if (players_[seat].name.empty() && !name.isEmpty()) {
        players_[seat].name = name.toStdString();
        show_seats();
    }
}

} // namespace parlour::ui::soqquadro
