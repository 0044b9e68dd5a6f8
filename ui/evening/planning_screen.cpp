#include "ui/evening/planning_screen.hpp"

#include "ui/evening/act_picture.hpp"
#include "ui/evening/evening_words.hpp"
#include "ui/evening/guest_sheet.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {
namespace {

/// Of tonight's guests who are not here, so many are shown.
constexpr std::size_t most_gone = 4;
constexpr qsizetype most_games_shown = 4;

} // namespace

PlanningScreen::PlanningScreen(App& app)
    : RoomScreen(app), join_(new JoinCard([&app] { app.phones.show_lobby(); })), door_(new NameField(*this)),
      crowd_(new Crowd(app,
                       [this](party::GuestId guest) {
                           std::ranges::count(guests(), guest) > 0 ? void(open<GuestSheet>(guest))
                                                                   : set_here(guest, true);
                       })),
      start_(new Button(Button::brass, under_way_ ? tr("On with the party") : tr("Start the party"),
                        shortcut::next, [this] { start(); })) {
    const Box who =
        column({Box(door_).at_most(560), stack({crowd_, invitation_}).fill(), advice_}).spaced(10);
    const Box how = questions();
    const Box what = column({Box(programme_).fill().at_least(0, 118), Box(start_).at_least(0, 70)}).spaced(8);
    lay_under_bar(under_way_ ? link(tr("Back"), shortcut::back, [&app] { app.host.open_party_night(); })
                             : back_link(),
                  tr("Party night"), {},
                  column({row({Box(join_).fill(3.4).at_most(400), who.fill(8)}).spaced(24).fill(),
                          by_width(row({how.fill(7), what.fill(5)}).spaced(20), column({how, what}))})
                      .spaced(16));
    connect(this, &RoomScreen::guestsChanged, this, &PlanningScreen::present);
    present();
    if (guests().size() < party::Evening::fewest_guests) {
        focus(door_);
    }
}

Box PlanningScreen::questions() {
    Answers<int> lengths;
    for (const int minutes : {20, 40, 60, 90}) {
        lengths.emplace_back(minutes, tr("up to %1 minutes").arg(minutes));
    }
    std::vector<Box> all{value_choice(tr("How long?"), lengths, wishes_.minutes, [this](int minutes) {
        wishes_.minutes = minutes;
        follow_wishes();
    })};
    std::ranges::copy(house_questions(), std::back_inserter(all));
    if (!under_way_ && !app().party.book().tonight(app().party.now()).empty()) {
        all.emplace_back(new Choice(tr("Tonight’s points so far"), {tr("count too"), tr("start from zero")},
                                    0, [this](int index) { keeps_scores_ = index == 0; }));
    }
    return new Panel(card_ground(), column(all).spaced(8).padded(14, 14));
}

std::vector<Box> PlanningScreen::house_questions() {
    const auto game = std::ranges::find_if(app().games(),
                                           [](const GameListing& any) { return any.house_rules != nullptr; });
    if (game == app().games().end()) {
        return {};
    }
    const auto house = std::make_shared<HouseRules>(game->house_rules(app()));
    const auto keep = [this, house, set = game->set_house_rules] { set(app(), *house); };
    auto* off_limits = new TextField(to_qt(house->off_limits), tr("Rooms and cupboards (optional)"),
                                     HouseRules::longest_off_limits, [house, keep](const QString& typed) {
                                         house->off_limits = typed.toStdString();
                                         keep();
                                     });
    constexpr auto no_deck = "-";
    Answers<std::string> decks = house->decks;
    decks.emplace_back(no_deck, tr("none: nobody runs about"));
    Choice* deck =
        value_choice<std::string>(tr("Things to find"), decks, wishes_.may_run ? house->deck : no_deck,
                                  [this, house, keep](const std::string& id) {
                                      house->deck = id == no_deck ? house->deck : id;
                                      keep();
                                      if (std::exchange(wishes_.may_run, id != no_deck) != (id != no_deck)) {
                                          follow_wishes();
                                      }
                                  });
    deck->setObjectName("deck");
    return {deck, row({Box(new Label(tr("Off limits"), {22, theme::ink, false, left}))
                           .fill(Choice::question_share)
                           .padded(8, 0),
                       Box(off_limits).fill(1 - Choice::question_share)})
                      .spaced(0)};
}

void PlanningScreen::follow_wishes() {
    under_way_ ? app().host.replan(wishes_) : present();
}

party::Evening PlanningScreen::plan() const {
    return under_way_ ? app().party.evening()
                      : party::Evening::plan(app().host.programme_games(), guests(), wishes_, seed_);
}

void PlanningScreen::start() {
    door_->welcome();
    if (guests().size() < party::Evening::fewest_guests) {
        focus(door_);
    } else if (under_way_) {
        app().host.go_on();
    } else {
        app().host.start_evening(plan(), keeps_scores_);
    }
}

void PlanningScreen::present() {
    const std::vector<party::GuestId> here = guests();
    listed_.insert(listed_.end(), here.begin(), here.end());
    listed_ = app().party.roster().listed_ids(listed_);
    party::Sides everybody;
    std::vector<party::GuestId> gone;
    for (const party::GuestId guest : listed_) {
        if (const bool is_here = std::ranges::count(here, guest) > 0; is_here || gone.size() < most_gone) {
            everybody.push_back({guest});
            gone.insert(gone.end(), is_here ? 0 : 1, guest);
        }
    }
    crowd_->present(everybody, gone);
    invitation_->setVisible(everybody.empty());
    advice_->set_text(here.size() < party::Evening::fewest_guests
                          ? tr("It takes two guests at least.")
                          : tr("Press an animal for its language, pictures or partner."));
    show_programme(plan());
}

void PlanningScreen::show_programme(const party::Evening& evening) {
    QStringList names;
    std::vector<party::ProgrammeItem> acts;
    for (const party::ProgrammeItem& act : evening.programme()) {
        if (!act.skipped && !act.is_done() && names.size() < most_games_shown) {
            names << act_words(app(), act, evening.guests().size());
            acts.push_back(act);
        }
    }
    if (std::exchange(shown_games_, names) == names) {
        return;
    }
    std::vector<Box> tiles;
    tiles.reserve(acts.size());
    for (qsizetype index = 0; const party::ProgrammeItem& act : acts) {
        tiles.push_back(Box(new CaptionedDrawing(drawn(draw_act, act_look(app(), act)), names[index++]))
                            .fill()
                            .at_most(190));
    }
    programme_->replace(row(tiles).spaced(10));
}

PhoneView PlanningScreen::phone_view(party::GuestId guest, std::size_t /*seat*/) {

    return needs_.added_to({.moment = "planning",
                            .message = under_way_ ? tr("The party goes on in a moment.")
                                                  : tr("You’re in. The party starts in a moment."),
                            .picture = animal_of(app().party.roster().find(guest))},
                           guest);
}

} // namespace parlour::ui
