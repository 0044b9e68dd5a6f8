#include "ui/evening/guest_sheet.hpp"

#include "host/evening_pages.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {
namespace {

class SwapSheet : public PartySheet {
public:
    SwapSheet(PartyScreen& screen, party::GuestId guest, const std::vector<party::GuestId>& others)
        : PartySheet(screen,
                     GuestSheet::tr("%1 changes places with…")
                         .arg(guest_name(screen.app().party.roster(), guest, {})),
                     {900, others.size() > 9 ? 660.0 : 400.0}) {
        add_main_button(GuestSheet::tr("Back"));
        lay(new Pager({.size = {220, 54}}, others.size(), [&screen, guest, others](std::size_t index) {
            const Callback swap = [&screen, guest, other = others.at(index)] {
                screen.close_sheets();
                screen.app().host.swap_teams(guest, other);
            };
            return (new GuestChip(GuestChip::on_card, {}, 0, swap))
                ->show_guest(screen.app().party.roster(), others.at(index));
        }));
    }
};

} // namespace

std::vector<party::GuestId> possible_partners(const RoomScreen& room, party::GuestId guest) {
    const party::Roster& roster = room.app().party.roster();
    std::vector<party::GuestId> others = room.guests();
    others.push_back(roster.needs_of(guest).plays_with);
    others = roster.listed_ids(others);
    std::erase(others, roster.listed_id(guest));
    return others;
}

GuestSheet::GuestSheet(PartyScreen& screen, party::GuestId guest)
    : PartySheet(screen, guest_name(screen.app().party.roster(), guest, {}), {940, 0}),
      room_(dynamic_cast<RoomScreen&>(screen)), guest_(guest) {
    const bool here = std::ranges::count(room_.guests(), guest) > 0;
    add_foot_button(here ? tr("Has left") : tr("Is back"), shortcut::remove, [this, here] {
        close();
        room_.set_here(guest_, !here);
    });
    if (const std::vector<party::GuestId> others =
            party().evening().swappable_with(guest, host::draw_basis(party()));
        !others.empty()) {
        add_foot_button(tr("Swap teams"), shortcut::swap_teams,
                        [this, others] { this->screen().open_over<SwapSheet>(guest_, others); });
    }
    add_main_button(tr("Done"));
    auto* another = new Button(Button::on_card, tr("Another picture"), 0, [this] {
        party().change_guests([this](party::GuestBook& book) {
            if (const party::Guest* own = book.roster().find(guest_)) {
                book.roster().set_avatar(guest_, own->avatar + 1);
            }
        });
        app().host.refresh();
        present();
    });
    const Box portrait = column({Box(animal_).tall(170), another}).at_least(200);
    const Box settings = column({needs(), points()}).spaced(10);
    lay(by_width(row({portrait, settings.fill()}).spaced(24), column({portrait, settings}), 820));
    present();
}

Box GuestSheet::needs() {
    const party::Needs now = party().roster().needs_of(guest_);
    Answers<std::string> tongues;
    for (const QString& code : languages()) {
        tongues.emplace_back(code.toStdString(), language_name(code));
    }
    Answers<party::GuestId> partners{{party::GuestId::nobody, tr("anybody")}};
    for (const party::GuestId other : possible_partners(room_, guest_)) {
        partners.emplace_back(other, guest_name(party().roster(), other, {}));
    }
    Choice* language = value_choice(
        tr("Language"), tongues, now.language_or(party().language()),
        [this](const std::string& code) { change([&](party::Needs& needs) { needs.language = code; }); });
    offer_focus(language);
    return column(
               {language,
                new Choice(
                    tr("Pictures, please"), {tr("no"), tr("yes: cannot read yet")}, now.pictures ? 1 : 0,
                    [this](int index) { change([&](party::Needs& needs) { needs.pictures = index == 1; }); }),
                value_choice(tr("Plays with"), partners, now.plays_with,
                             [this](party::GuestId other) {
                                 change([&](party::Needs& needs) { needs.plays_with = other; });
                             })})
        .spaced(10);
}

Box GuestSheet::points() {
    const auto correction = [this](int by) {
        return new Button(Button::on_card, signed_number(by), 0, [this, by] {
            app().host.correct_points(guest_, by);
            present();
        });
    };
    auto* line = new Panel(
        {}, row({Box(new Label(tr("Tonight"), {22, theme::ink, false, left}))
                     .fill(Choice::question_share)
                     .padded(8, 0),
                 row({correction(-1), Box(points_).fill(), correction(1)}).fill(1 - Choice::question_share)})
                .spaced(0));
    line->setVisible(party().evening().is_on());
    return line;
}

void GuestSheet::change(const std::function<void(party::Needs&)>& deed) {
    party::Needs needs = party().roster().needs_of(guest_);
    deed(needs);
    app().host.set_needs(guest_, needs);
}

void GuestSheet::present() {
    animal_->redraw(avatar_picture(party().roster().find(guest_)));
    const party::Standings standings = host::standings(party());
    const auto own = std::ranges::find(standings, guest_, &party::Standing::guest);
    points_->set_text(QObject::tr("%n points", nullptr, own == standings.end() ? 0 : own->points));
}

} // namespace parlour::ui
