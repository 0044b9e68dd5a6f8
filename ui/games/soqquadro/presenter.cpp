#include "ui/games/soqquadro/presenter.hpp"

#include "ui/games/soqquadro/words.hpp"
#include "ui/kit/language.hpp"

namespace parlour::ui::soqquadro {
namespace {

namespace command = rules::command;

bool shows_rejected(const TableView& view) {
    return view.audit.kind == rules::AuditStep::match &&
           view.seats[view.audit.seat].found[view.audit.find].rejected;
}

QString next_words(const TableView& view) {
    switch (view.scene) {
    case TableView::Scene::call:
        return view.seconds > 0 ? QObject::tr("Turn the hourglass") : QObject::tr("Show the card");
    case TableView::Scene::race: return QObject::tr("Yes");
    case TableView::Scene::outcome:
        return view.search_follows ? QObject::tr("Back to the search") : QObject::tr("Go on");
    default: break;
    }
    if (view.audit.kind == rules::AuditStep::match && !shows_rejected(view)) {
        return QObject::tr("It fits");
    }
    if (view.audit_ends) {
        return QObject::tr("To the podium");
    }
    return view.audit.kind == rules::AuditStep::opening ? QObject::tr("Start the audit")
                                                        : QObject::tr("Next");
}

QString refusal_words(const TableView& view) {
    if (view.scene == TableView::Scene::race) {
        return view.claims.empty() ? QObject::tr("We give up") : QObject::tr("No");
    }
    return shows_rejected(view) ? QObject::tr("Take that back") : QObject::tr("Reject");
}

} // namespace

QString offer_id(Press press) {
    return QString("seat %1 key %2").arg(press.seat).arg(static_cast<int>(press.key));
}

Offer press_offer(const TableView& view, Press press, const Send& send) {
    const std::optional<int> move = view.seats[press.seat].move;
    Offer offer{
        .id = offer_id(press), .take = [send, press] { send(press); }, .dimmed = !view.offers.has(press)};
    if (press.key <= Key::red) {
        offer.label = name_of(static_cast<rules::Deck>(press.key));
    } else if (view.scene != TableView::Scene::search) {
        offer.label = press.key == Key::found ? QObject::tr("Got it") : QObject::tr("Oops, wrong key");
    } else if (press.key == Key::found) {
        offer.label = move ? QObject::tr("Move %1").arg(*move) : QObject::tr("Found");
        offer.pictures = {"soqquadro/art/found"};
    } else if (press.key == Key::discard) {
        offer.label = move ? QObject::tr("Change") : QObject::tr("Discard");
        offer.pictures = move ? QStringList() : QStringList{"soqquadro/art/bin"};
    } else {
        offer.label = QObject::tr("Oops");
        offer.pictures = {"soqquadro/art/oops"};
    }
    return offer;
}

Offers laptop_offers(const TableView& view, const SeatKeys& keys, host::GameHost& host, const Send& send) {
    Offers all;
    const auto add = [&](const QString& id, const QString& label, int key, const rules::Command& command) {
        all.add(id, label, key, [send, command] { send(command); }, view.offers.has(command));
    };
    if (view.scene == TableView::Scene::podium) {
        all.add("next", host.is_party_night() ? QObject::tr("On with the party") : QObject::tr("Rematch"),
                shortcut::next, [&host] { host.go_on(); });
        all.back().dimmed = host.holds_presses();
        all.add(
            "set-up", QObject::tr("Change the set-up"), key::set_up,
            [&host] { host.start_anew(rules::Rules::name); }, !host.is_party_night());
        return all;
    }
    add("next", view.awaits_start ? QObject::tr("Start") : QObject::tr("Carry on"), shortcut::next,
        party::Pause{false});
    add("next", next_words(view), shortcut::next, command::Next{});
    if (all.empty()) {
        add("pause", QObject::tr("Pause"), shortcut::next, party::Pause{true});
    }
    add("refuse", refusal_words(view), shortcut::erase, command::Refuse{});
    add("back", QObject::tr("Back"), shortcut::left, command::Back{});
    // Runners are still arriving at the audit's opening. Later, letters belong to the buttons.
    for (rules::SeatId seat = 0; seat < view.seats.size() && view.audit.kind == rules::AuditStep::opening;
         ++seat) {
        const Speaking own(to_qt(view.seats[seat].player.language));
        for (std::size_t index = 0; index < rules::key_count && !view.seats[seat].left; ++index) {
            const Press press{seat, static_cast<Key>(index)};
            all.push_back(press_offer(view, press, send));
            all.back().place = keys.place(press);
        }
    }
    return all;
}

} // namespace parlour::ui::soqquadro
