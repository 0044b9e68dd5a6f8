#include "ui/shell/router.hpp"

#include "host/evening_pages.hpp"
#include "ui/evening/finale_screen.hpp"
#include "ui/evening/planning_screen.hpp"
#include "ui/evening/programme_screen.hpp"
#include "ui/shell/appearance.hpp"
#include "ui/shell/menu.hpp"
#include "ui/shell/settings_sheet.hpp"
#include "ui/workshop/editor_screen.hpp"
#include "ui/workshop/workshop_screen.hpp"
#include "ui/workshop/workshop_store.hpp"

namespace parlour::ui {

void Router::show_menu() {
    app_.host.close();
    app_.tried_out.reset();
    view_.present([this] { return std::make_unique<Menu>(app_, *this, last_game_); });
}

void Router::show_settings(int focused_row) {
    view_.current().open<SettingsSheet>(focused_row, [this](int row) {
        apply_appearance(app_.party.preferences());
        show_menu();
        show_settings(row);
    });
}

void Router::show_workshop() {
    app_.host.close();
    view_.present([this] { return std::make_unique<WorkshopScreen>(app_, *this); });
}

void Router::edit(std::shared_ptr<Draft> draft) {
    app_.host.close();
    app_.tried_out.reset();
    view_.present([&] { return std::make_unique<EditorScreen>(app_, *this, draft); });
}

void Router::try_out(std::shared_ptr<Draft> draft) {
    app_.tried_out = draft;
    app_.workshop.maker_of(draft->file.json).tools().try_out(app_, draft->file);
}

void Router::follow_to_next() {
    if (app_.host.demonstration() != nullptr) {
        view_.present([this] { return screen_in_play(); });
        return;
    }
    const party::Activity* activity = app_.host.activity();
    if (activity == nullptr) {
        app_.tried_out ? edit(app_.tried_out) : show_menu();
        return;
    }
    last_game_ = activity->game().empty() ? last_game_ : activity->game();
    const auto* table = dynamic_cast<const party::Table*>(activity);
    const bool ends_try_out =
        table != nullptr && !table->label.try_out && std::exchange(app_.tried_out, nullptr);
    if (ends_try_out || !view_.has_screen() || !view_.current().follow_to_next()) {
        view_.present([this] { return screen_in_play(); });
    }
}

void Router::follow(const party::Change& change) {
    if (view_.has_screen()) {
        view_.current().follow_caption();
    }
    if (view_.has_screen() && !view_.current().follow(change)) {
        view_.present([this] { return screen_in_play(); });
    }
}

std::unique_ptr<PartyScreen> Router::screen_in_play() const {
    if (app_.host.has<host::Planning>() || app_.host.has<host::Replanning>()) {
        return std::make_unique<PlanningScreen>(app_);
    }
    if (app_.host.has<host::Programme>()) {
        return std::make_unique<ProgrammeScreen>(app_);
    }
    if (app_.host.has<host::Finale>()) {
        return std::make_unique<FinaleScreen>(app_);
    }
    return app_.game(app_.host.shown()->game()).screen(app_);
}

} // namespace parlour::ui
