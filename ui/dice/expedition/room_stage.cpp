#include "ui/dice/expedition/room_stage.hpp"

#include "ui/dice/expedition/summary.hpp"
#include "ui/dice/solo_presenter.hpp"
#include "ui/input/shortcuts.hpp"

namespace parlour::ui {

RoomStage::RoomStage(PartyScreen& screen, const SoloGame& game, SoloBoard* board)
    : screen_(screen), game_(game), table_(screen.app().host.watch<dice::SoloTable>()), board_(board),
      picker_(new SitePicker(game, [this](int square) { place_on(square); })) {
    auto* plaque = new Panel(card_ground(12), column({rule_, lesson_}).spaced(0).padded(12, 5));
    lay(column({plaque, stack({floor_, Box(board_).padded(6), picker_}).fill()}).spaced(6));
}

void RoomStage::present(const dice::SoloView& view) {
    const auto& own = std::any_cast<const dice::ExpeditionView&>(view.detail);
    const dice::Room room = own.expedition->room();
    if (std::exchange(room_, room.number) != room.number) {
        floor_->redraw(floor_of(game_, room));
    }
    rule_->set_text(room_card(game_, *own.expedition, room).text);
    lesson_->set_text(lesson_of(game_, view));
    lesson_->setVisible(own.teaches);
    placing_ = own.expedition->phase() == dice::Expedition::Phase::placing;
    if (placing_) {
        picker_->present(own.expedition);
    }
    if (placing_ && !own.chances.empty()) {
        picker_->point_at(static_cast<int>(std::ranges::max_element(own.chances) - own.chances.begin()));
    }
    picker_->setVisible(placing_);
    board_->setVisible(!placing_);
}

Offers RoomStage::offers() const {
    Offers all;
    if (placing_) {
        all.add("next", tr("Put it here"), shortcut::next, [this] { place_on(picker_->square()); });
        all.push_back(hint_offer(screen_, table_, way_words(game_, table_.view())));
    }
    return all;
}

bool RoomStage::take_key(int key) {
    const bool steps = placing_ && shortcut::is_arrow(key);
    if (steps) {
        screen_.focus(nullptr);
        picker_->step(key);
    }
    return steps;
}

Box RoomStage::ending(const dice::SoloView& view) {
    return room_summary(game_, view, screen_.app().speed());
}

void RoomStage::place_on(int square) const {
    screen_.app().speaker.play(Tune::token);
    table_.send(dice::Choose{static_cast<std::size_t>(square)});
}

} // namespace parlour::ui
