#include "ui/shell/router.hpp"

#include "ui/shell/appearance.hpp"
#include "ui/shell/menu.hpp"
#include "ui/shell/settings_sheet.hpp"
#include "ui/workshop/editor_screen.hpp"
#include "ui/workshop/workshop_screen.hpp"

namespace parlour::ui {

void Router::show_menu() {
    tried_out_.reset();
    view_.present([this] { return std::make_unique<Menu>(host_, *this, last_game_); });
}

void Router::show_settings(int focused_row) {
    view_.current().open<SettingsSheet>(focused_row, [this](int row) {
        apply_appearance(host_.party.preferences());
        view_.resetCachedContent();
        show_menu();
        show_settings(row);
    });
}

void Router::play(const GameListing& game, std::optional<Seed> seed) {
    last_game_ = game.name;
    view_.present([&] {
        const party::Library::Entry* saved = host_.party.library().current(std::string(game.name));
        if (saved == nullptr || seed) {
            return game.start(host_, seed ? *seed : fresh_seed(), nullptr);
        }
        const Record last = saved->record();
        return saved->progress.closed ? game.start(host_, fresh_seed(), &last) : game.resume(host_, last);
    });
}

void Router::start_anew(std::string_view game) {
    view_.present([&] {
        const party::Library::Entry* saved = host_.party.library().current(std::string(game));
        const Record last = saved == nullptr ? Record() : saved->record();
        return host_.game(game).start(host_, fresh_seed(), saved == nullptr ? nullptr : &last);
    });
}

void Router::resume(const Record& record) {
    if (!party::RoundLabel::read(record.table).try_out) {
        tried_out_.reset();
    }
    const GameListing& game = host_.game(record.game);
    last_game_ = game.name;
    view_.present([&] { return game.resume(host_, record); });
}

void Router::leave_game() {
    tried_out_ ? edit(tried_out_) : show_menu();
}

void Router::show_workshop() {
    view_.present([this] { return std::make_unique<WorkshopScreen>(host_, *this); });
}

void Router::edit(std::shared_ptr<Draft> draft) {
    tried_out_.reset();
    view_.present([&] { return std::make_unique<EditorScreen>(host_, *this, draft); });
}

void Router::try_out(std::shared_ptr<Draft> draft) {
    tried_out_ = std::move(draft);
    view_.present([this] {
        return host_.shelf.maker_of(tried_out_->file.json).tools().try_out(host_, tried_out_->file);
    });
}

} // namespace parlour::ui
