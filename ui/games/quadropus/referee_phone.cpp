#include "ui/games/quadropus/referee_phone.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"

namespace parlour::ui::quadropus {
namespace {

using Sender = std::function<Callback(const rules::Command&)>;

/// It names the hand, so that a tap that is sent twice does not land on the next.
QString referee_id(const char* deed, Team team, std::size_t hand) {
    return QString("%1 %2 %3").arg(deed, team == Team::red ? "red" : "green").arg(hand);
}

/// Asks for the team's first hand that has no symbol, and stays on the last.
PhoneView::Row next_hand_row(const TableView& view, Team team, const Sender& sends) {
    const std::size_t hand = std::min(view.sides[team].next_hand(), rules::hand_count - 1);
    PhoneView::Row row{.label = name_of(team) + " · " + hand_name(hand)};
    for (const Symbol symbol : rules::all_symbols) {
        row.buttons.push_back({referee_id("shows", team, hand) + QString(" %1").arg(static_cast<int>(symbol)),
                               name_of(symbol),
                               sends(rules::command::Choose{team, symbol, hand}),
                               pale_colour_of(team),
                               {picture_of(symbol)},
                               view.sides[team].hands.at(hand) == symbol});
    }
    return row;
}

PhoneView::Row swapped_hands_row(const TableView& view, Team team, const Sender& sends) {
    const rules::SwapPicks picks = view.sides[team].picks.value_or(rules::SwapPicks());
    PhoneView::Row row{.label = name_of(team)};
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        row.buttons.push_back({referee_id(picks.holds(hand) ? "swapped" : "swaps", team, hand),
                               hand_name(hand),
                               sends(rules::command::PickHand{team, hand}),
                               pale_colour_of(team),
                               {},
                               picks.holds(hand)});
    }
    return row;
}

} // namespace

std::vector<PhoneView::Row> referee_rows(const TableView& view, const Sender& sends, const Callback& resign) {
    if (view.step != TableView::Step::choose && view.step != TableView::Step::reveal) {
        return {{PhoneView::Row::small,
                 {{"take back", QObject::tr("Take back"), sends(rules::command::TakeBack{})},
                  {"resign", QObject::tr("Stop refereeing"), resign}}}};
    }
    std::vector<PhoneView::Row> rows;
    PhoneView::Row undo{PhoneView::Row::small};
    for (const Team team : rules::both_teams) {
        rows.push_back(view.tied ? swapped_hands_row(view, team, sends) : next_hand_row(view, team, sends));
        undo.buttons.push_back({referee_id("undo", team, view.sides[team].next_hand()),
                                QObject::tr("Undo") + " · " + name_of(team),
                                sends(rules::command::Erase{team})});
    }
    if (!view.tied) {
        rows.push_back(undo);
    }
    return rows;
}

} // namespace parlour::ui::quadropus
