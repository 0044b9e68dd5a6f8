#include "ui/shell/window.hpp"

#include "catalogue/catalogue.hpp"
#include "ui/shell/listings.hpp"
#include "ui/shell/menu.hpp"

#include "ui/phones/lobby_sheet.hpp"
#include "ui/shell/preferences.hpp"
#include "ui/shell/settings_sheet.hpp"
#include "ui/shell/statistics_sheet.hpp"
#include "ui/shell/workshop/editor_screen.hpp"
#include "ui/shell/workshop/workshop_screen.hpp"
#include "ui/table/keyboard.hpp"
#include <QDateTime>
#include <QRandomGenerator>
#include <QScreen>
#include <QUuid>

namespace parlour::ui {
namespace {

constexpr auto settings_file = "settings.json";
constexpr auto phones_file = "phones.json";
constexpr auto statistics_file = "statistics.json";
/// The key in a save's `table` that tells one round from the next, so that each is counted once.
constexpr auto round_key = "round";

QString save_name(std::string_view game) {
    return "saves/" + to_qt(game) + ".json";
}

/// Replays a record, so throws a Fault if it is not legal.
bool is_finished(const Record& record) {
    return !find_game(record.game).replay(record)["result"].is_null();
}

} // namespace

Window::Window(const QString& data_folder)
    : storage_(data_folder, [this](const QString& message) { notify(message); }), settings_(load_settings()) {
    setWindowTitle("Parlour");
    setAcceptDrops(true);
    apply_preferences(settings_);
    take_place(QByteArray::fromBase64(QByteArray::fromStdString(settings_.get("window", std::string()))));
}

Window::~Window() {
    room_.reset();
    setScene(nullptr);
    // Screens hold on to the settings, so they go first, along with any that still await deleteLater().
    screen_.reset();
    qDeleteAll(findChildren<Screen*>(Qt::FindDirectChildrenOnly));
}

Settings Window::load_settings() {
    Json values = {{"format", current_format}};
    storage_.read(settings_file, [&](std::string_view text) {
        Json stored = parse_document(text);
        check_format(Field(stored)["format"]);
        values = std::move(stored);
    });
    return {values, [this](const Json& changed) { storage_.write(settings_file, changed.dump(1) + '\n'); }};
}

const Record* Window::saved_round(const GameListing& game) {
    if (!rounds_.contains(game.name)) {
        storage_.read(save_name(game.name), [&](std::string_view text) {
            Record record = parse_record(text);
            if (record.game != game.name) {
                throw Fault("game", "this is a save of another game");
            }
            find_game(record.game).replay(record);
            rounds_.emplace(game.name, std::move(record));
        });
        // Parlour may have been killed between saving the round's end and counting it.
        if (const auto loaded = rounds_.find(game.name); loaded != rounds_.end()) {
            if (const std::optional<Outcome> outcome = game.outcome(loaded->second)) {
                credit(loaded->second, *outcome);
            }
        }
    }
    const auto found = rounds_.find(game.name);
    return found == rounds_.end() ? nullptr : &found->second;
}

void Window::present(const std::function<std::unique_ptr<Screen>()>& make) {
    if (screen_) {
        screen_->leave();
        // It may be in the middle of handling the key that led here.
        screen_->setParent(this);
        screen_.release()->deleteLater();
    }
    keyboard::forget_layout();
    screen_ = make();
    connect(screen_.get(), &Screen::liveChanged, this, &Window::follow_screen);
    follow_screen();
    if (room_) {
        room_->set_table(dynamic_cast<PhoneTable*>(screen_.get()));
    }
    setScene(screen_.get());
    viewport()->unsetCursor();
    for (const QString& message : std::exchange(pending_notices_, {})) {
        screen_->notify(message);
    }
}

void Window::notify(const QString& message) {
    if (screen_) {
        screen_->notify(message);
    } else {
        pending_notices_.append(message);
    }
}

void Window::show_menu() {
    tried_out_.reset();
    present([this] {
        std::vector<Menu::Entry> entries;
        for (const GameListing& game : listings()) {
            const Record* saved = saved_round(game);
            entries.push_back({&game, saved != nullptr && (game.goes_on(*saved) || (!saved->actions.empty() &&
                                                                                    !is_finished(*saved)))});
        }
        return std::make_unique<Menu>(*this, entries, last_game_,
                                      [this](const GameListing& game) { play(game); });
    });
}

void Window::play(const GameListing& game, std::optional<Seed> seed) {
    last_game_ = game.name;
    present([&] {
        const Record* saved = saved_round(game);
        if (saved == nullptr || seed) {
            return game.start(*this, seed ? *seed : fresh_seed(), nullptr);
        }
        const Record last = *saved;
        return is_finished(last) && !game.goes_on(last) ? game.start(*this, fresh_seed(), &last)
                                                        : game.resume(*this, last);
    });
}

void Window::start_anew(std::string_view game) {
    const GameListing& listing = *find_listing(game);
    present([&] { return listing.start(*this, fresh_seed(), saved_round(listing)); });
}

void Window::resume(const Record& record) {
    const GameListing& game = *find_listing(record.game);
    last_game_ = game.name;
    present([&] {
        // A damaged autosave has to be set aside before this round takes its place.
        saved_round(game);
        return game.resume(*this, record);
    });
}

Seed Window::fresh_seed() {
    // Short enough to read out.
    return QRandomGenerator::system()->bounded(1'000'000'000U);
}

void Window::autosave(const Record& record) {
    Record& latest = rounds_[record.game];
    const bool another_round = record.seed != latest.seed || record.actions.empty();
    if (another_round && !latest.actions.empty() && !is_finished(latest)) {
        storage_.write("saves/" + to_qt(record.game) + ".replaced.json", record_text(latest));
    }
    const std::optional<Outcome> outcome = find_listing(record.game)->outcome(record);
    const bool reopened =
        record.actions.size() < latest.actions.size() && !another_round && is_finished(latest);
    std::string round = another_round || reopened ? "" : value_or(latest.table, round_key, std::string());
    // A round that is first seen finished was played somewhere else.
    if (round.empty() && !outcome) {
        round = QUuid::createUuid().toString(QUuid::Id128).toStdString();
    }
    latest = record;
    latest.table[round_key] = round;
    storage_.write(save_name(record.game), record_text(latest));
    if (outcome) {
        credit(latest, *outcome);
    }
}

Statistics& Window::tallies() {
    if (!statistics_) {
        statistics_.emplace();
        storage_.read(statistics_file, [this](std::string_view text) {
            statistics_ = Statistics::read(parse_document(text));
        });
    }
    return *statistics_;
}

void Window::credit(const Record& record, const Outcome& outcome) {
    const std::string round = value_or(record.table, round_key, std::string());
    if (!round.empty() && tallies().credit(record.game, round, outcome, QDateTime::currentSecsSinceEpoch())) {
        storage_.write(statistics_file, tallies().write().dump(1) + '\n');
    }
}

void Window::open_settings(int focused_row) {
    screen_->open<SettingsSheet>(focused_row, [this](int row) {
        apply_preferences(settings_);
        resetCachedContent();
        show_menu();
        open_settings(row);
    });
}

void Window::follow_screen() {
    keep_awake(screen_->is_live());
    speaker_.hold(screen_->is_live());
}

void Window::show_statistics() {
    screen_->open<StatisticsSheet>();
}

std::unique_ptr<phones::Room> Window::make_room() {
    phones::GuestList list;
    storage_.read(phones_file,
                  [&](std::string_view text) { list = phones::GuestList::read(parse_document(text)); });
    auto room = std::make_unique<phones::Room>(std::move(list), [this](const Json& changed) {
        storage_.write(phones_file, changed.dump(1) + '\n');
        storage_.keep_private(phones_file);
    });
    room->set_table(dynamic_cast<PhoneTable*>(screen_.get()));
    connect(room.get(), &phones::Room::seated, this, [this](const QString& guest, const QString& seat) {
        if (screen_->sheet() == nullptr) {
            screen_->notify(tr("%1 plays on a phone as %2.").arg(guest, seat), Notice::good_news);
        }
    });
    return room;
}

QString Window::serve_phones(const QString& address, quint16 port) {
    std::unique_ptr<phones::Room> room = make_room();
    room->open(address, port);
    room_ = std::move(room);
    return room_->join_url();
}

void Window::show_phones() {
    try {
        if (!room_) {
            std::unique_ptr<phones::Room> room = make_room();
            room->open_as_usual();
            room_ = std::move(room);
        }
        screen_->open<phones::LobbySheet>(*room_, [this] { room_.reset(); });
    } catch (const Fault& fault) {
        notify(tr("Phones cannot join: %1.").arg(to_qt(fault.cause())));
    }
}

void Window::refresh_phones() {
    if (room_) {
        room_->refresh_soon();
    }
}

void Window::show_workshop() {
    present([this] { return std::make_unique<WorkshopScreen>(*this); });
}

std::vector<Work> Window::own_works(std::string_view game) {
    return shelf_.playable(find_listing(game)->craft().kind);
}

void Window::edit(const Work& work) {
    present([this, work] { return std::make_unique<EditorScreen>(*this, work); });
    // Last, because `work` may be that one.
    tried_out_.reset();
}

void Window::try_out(const Work& work) {
    tried_out_ = work;
    maker_of(work.file).craft().play(*this, work);
}

void Window::leave_game() {
    tried_out_ ? edit(*tried_out_) : show_menu();
}

void Window::closeEvent(QCloseEvent* event) {
    if (screen_) {
        screen_->leave();
    }
    settings_.set("window", saveGeometry().toBase64().toStdString());
    StageView::closeEvent(event);
}

} // namespace parlour::ui
