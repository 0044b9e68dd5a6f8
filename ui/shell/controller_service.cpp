#include "ui/shell/controller_service.hpp"

#include "host/finale.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

using controllers::Binding;
using controllers::PadButton;
using controllers::PadEvent;

ControllerService::ControllerService(ScreenView& view, host::GameHost& host) : view_(view), host_(host) {
    refresher_.setSingleShot(true);
    refresher_.callOnTimeout(this, &ControllerService::refresh);
    connect(&view, &ScreenView::presented, this, &ControllerService::follow_screen);
}

PhoneScreen* ControllerService::phone_screen() const {
    const party::Activity* activity = host_.activity();
    // All that a phone has in the finale is for looking at.
    const bool has_buttons =
        activity != nullptr && activity->admission() != party::Admission::none && !host_.has<host::Finale>();
    return view_.has_screen() && has_buttons ? view_.current().for_phones() : nullptr;
}

void ControllerService::follow_screen() {
    // The last one goes with its screen.
    rail_ = nullptr;
    if (poller_) {
        listen();
        refresh();
    } else if (phone_screen() != nullptr) {
        connect(&view_, &ScreenView::painted, this, &ControllerService::listen,
                ScreenView::after_first_paint);
    }
}

void ControllerService::listen() {
    if (!poller_ && phone_screen() != nullptr) {
        poller_.emplace([this](const PadEvent& event) { hear(event); });
    }
    if (poller_) {
        poller_->listen(phone_screen() != nullptr);
    }
}

void ControllerService::hear(const PadEvent& event) {
    if (event.kind == PadEvent::plugged) {
        view_.notify(tr("A game controller is here. Press one of its buttons to play with it."),
                     Notice::good_news);
    } else if (event.kind == PadEvent::unplugged) {
        pages_.erase(event.controller);
        controllers_.put_down(event.controller);
    } else if (phone_screen() != nullptr) {
        press(event.controller, event.button);
    }
    refresh();
}

void ControllerService::press(int controller, PadButton button) {
    if (!controllers_.in_use().contains(controller)) {
        controllers_.pick_up(controller);
        return;
    }
    const std::vector<Binding> bindings = bindings_of(controller);
    if (const auto bound = std::ranges::find(bindings, button, &Binding::button);
        bound != bindings.end() && bound->take) {
        // A secret pick has no other answer.
        poller_->buzz(controller);
        bound->take();
    }
}

PhoneView ControllerService::naming_view(int controller) {
    const party::Roster& roster = host_.party().roster();
    PhoneView::Row names{.label = tr("Who are you?")};
    for (const party::GuestId guest : controllers_.free_guests()) {
        names.buttons.push_back({.id = "be",
                                 .label = guest_name(roster, guest, {}),
                                 .take = [this, controller, guest] { controllers_.hand(controller, guest); },
                                 .pictures = {animal_of(roster.find(guest))}});
    }
    names.buttons.push_back({"new", tr("Somebody new"), [this, controller] {
                                 controllers_.hand_to_newcomer(controller, [](int number) {
                                     return tr("Guest %1").arg(number).toStdString();
                                 });
                             }});
    return {.moment = "naming", .rows = {names}};
}

PhoneView ControllerService::view_of(party::GuestId guest) {
    PhoneScreen& screen = *phone_screen();
    if (const std::optional<std::size_t> seat = host_.activity()->seating().seat_of(guest);
        seat || screen.is_for_everybody()) {
        return screen.phone_view(guest, seat.value_or(0));
    }
    PhoneView::Row door;
    const std::vector<PhoneSeat> seats = screen.phone_seats();
    for (const std::size_t seat : controllers_.free_seats()) {
        if (seat < seats.size()) {
            door.label = tr("Which seat is yours?");
            door.buttons.push_back(
                {"sit", seats[seat].name, [this, guest, seat] { host_.sit(guest, seat); }});
        }
    }
    if (host_.can_join(guest)) {
        door.buttons.push_back({"join", tr("Join the game"), [this, guest] { host_.join(guest); }});
    }
    return door.buttons.empty() ? screen.onlooker_view(guest).value_or(PhoneView())
                                : PhoneView{.moment = "door", .rows = {door}};
}

std::vector<Binding> ControllerService::bindings_of(int controller) {
    const party::GuestId guest = controllers_.in_use().at(controller);
    const bool nameless = guest == party::GuestId::nobody;
    const PhoneView view = nameless ? naming_view(controller) : view_of(guest);
    Page& page = pages_[controller];
    page = page.moment == view.moment ? page : Page{view.moment};
    std::vector<Binding> bindings =
        controllers::bind_buttons(view, page.number, [this, controller] { ++pages_[controller].number; });
    bindings.push_back(
        {PadButton::select, nameless ? tr("Nobody") : tr("Not you?"), [this, controller, nameless] {
             nameless ? controllers_.put_down(controller) : controllers_.pick_up(controller);
         }});
    return bindings;
}

void ControllerService::refresh_soon() {
    if (!controllers_.in_use().empty()) {
        refresher_.start(0);
    }
}

void ControllerService::refresh() {
    controllers_.look();
    refresher_.stop();
    const std::size_t count = phone_screen() != nullptr ? controllers_.in_use().size() : 0;
    view_.set_rail_height(controllers::Rail::height_for(count));
    if (count == 0) {
        delete rail_;
        return;
    }
    if (!rail_) {
        rail_ = new controllers::Rail;
        view_.current().addItem(rail_);
        connect(&view_.current(), &Screen::sceneRectChanged, rail_, [this] { place_rail(); });
    }
    const party::Roster& roster = host_.party().roster();
    std::vector<controllers::Rail::Legend> legends;
    for (const auto& [controller, guest] : controllers_.in_use()) {
        legends.push_back({{avatar_picture(roster.find(guest))},
                           {guest_name(roster, guest, "?")},
                           bindings_of(controller)});
        // Select works all the same, and gives its room to the game's buttons.
        constexpr std::size_t long_legend = 8;
        if (legends.back().bindings.size() > long_legend) {
            legends.back().bindings.pop_back();
        }
    }
    rail_->show_legends(legends);
    place_rail();
}

void ControllerService::place_rail() {
    if (rail_) {
        const QRectF above = rail_->scene()->sceneRect();
        rail_->place({above.bottomLeft(), QSizeF(above.width(), view_.rail_height())});
    }
}

} // namespace parlour::ui
