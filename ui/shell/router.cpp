#include "ui/shell/router.hpp"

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
    in_party_night_ = false;
    tried_out_.reset();
    view_.present([this] { return std::make_unique<Menu>(app_, *this, last_game_); });
}

void Router::show_settings(int focused_row) {
    view_.current().open<SettingsSheet>(focused_row, [this](int row) {
        apply_appearance(app_.party.preferences());
        show_menu();
        show_settings(row);
    });
}

void Router::play(const GameListing& game, std::optional<Seed> seed) {
    if (!seed) {
        const party::Library::Entry* saved = app_.party.library().current(std::string(game.name));
        saved != nullptr && !saved->progress.closed ? resume(saved->record()) : start_anew(game.name);
        return;
    }
    last_game_ = game.name;
    in_party_night_ = false;
    view_.present([&] { return game.start(app_, *seed, nullptr); });
}

void Router::play_alone(const GameListing& game) {
    const party::Library::Entry* saved = app_.party.library().current(std::string(game.name));
    // A round that was dealt for something else and never begun is not what Play asks for.
    const bool dealt_for_another_use = saved != nullptr && !saved->progress.unfinished &&
                                       (saved->progress.purpose != party::Purpose::ordinary ||
                                        app_.party.evening().has_round(saved->label.id));
    if (saved != nullptr && saved->progress.has_own_entrance()) {
        play(game, fresh_seed());
    } else {
        dealt_for_another_use ? start_anew(game.name) : play(game);
    }
}

void Router::show_race(std::string_view game) {
    const party::Library::Entry* saved = app_.party.library().current(std::string(game));
    if (saved != nullptr && saved->progress.purpose == party::Purpose::race && saved->progress.unfinished &&
        saved->progress.lasting) {
        resume(saved->record());
        return;
    }
    last_game_ = app_.game(game).name;
    in_party_night_ = false;
    view_.present([&] { return app_.game(game).race(app_); });
}

void Router::show_party_night() {
    in_party_night_ = false;
    view_.present([this]() -> GameListing::ScreenPointer {
        if (app_.party.evening().is_on()) {
            return std::make_unique<ProgrammeScreen>(app_);
        }
        // A finished night's points go only when the host asks for a new evening.
        if (!app_.party.evening().programme().empty()) {
            return std::make_unique<FinaleScreen>(app_);
        }
        return std::make_unique<PlanningScreen>(app_);
    });
}

void Router::show_finale() {
    in_party_night_ = false;
    view_.present([this] { return std::make_unique<FinaleScreen>(app_); });
}

void Router::start_anew(std::string_view game) {
    last_game_ = app_.game(game).name;
    in_party_night_ = false;
    view_.present([&] {
        const party::Library::Entry* saved = app_.party.library().current(std::string(game));
        const Record last = saved == nullptr ? Record() : saved->record();
        return app_.game(game).start(app_, fresh_seed(), saved == nullptr ? nullptr : &last);
    });
}

void Router::resume(const Record& record) {
    if (!party::RoundLabel::read(record.notes()).try_out) {
        tried_out_.reset();
    }
    const party::Evening& evening = app_.party.evening();
    in_party_night_ = evening.is_on() && evening.has_round(party::RoundLabel::read(record.notes()).id);
    const GameListing& game = app_.game(record.game);
    last_game_ = game.name;
    view_.present([&] { return game.resume(app_, record); });
}

void Router::leave_game() {
    if (in_party_night_) {
        show_party_night();
    } else {
        tried_out_ ? edit(tried_out_) : show_menu();
    }
}

void Router::show_workshop() {
    view_.present([this] { return std::make_unique<WorkshopScreen>(app_, *this); });
}

void Router::edit(std::shared_ptr<Draft> draft) {
    tried_out_.reset();
    view_.present([&] { return std::make_unique<EditorScreen>(app_, *this, draft); });
}

void Router::try_out(std::shared_ptr<Draft> draft) {
    tried_out_ = std::move(draft);
    view_.present([this] {
        return app_.workshop.maker_of(tried_out_->file.json).tools().try_out(app_, tried_out_->file);
    });
}

} // namespace parlour::ui
