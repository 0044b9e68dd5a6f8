#pragma once

#include "party/party.hpp"
#include "ui/input/shortcuts.hpp"
#include "ui/kit/motion.hpp"
#include "ui/party/speaker.hpp"

#include <QImage>

namespace parlour::ui {

class WorkshopStore;
struct GameListing;

/// The ways from one screen to another.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// To where the screen was entered from: the menu, the programme, or the editor of what is being tried
    /// out.
    virtual void leave_game() = 0;
    /// Shows the game of a record that is known to replay.
    virtual void resume(const Record& record) = 0;
    /// Starts another game, by way of its set-up page if it has one.
    virtual void start_anew(std::string_view game) = 0;
    /// Continues the game's race, or else shows the page on which one is set up.
    virtual void show_race(std::string_view game) = 0;
    /// The programme or, if there is none, the page on which one is planned.
    virtual void show_party_night() = 0;
    virtual void show_finale() = 0;
    /// Whether leave_game() leads to an editor.
    virtual bool is_trying_out() const = 0;
    /// Whether it leads to the programme of a party night, of which this game is a part.
    virtual bool is_party_night() const = 0;
};

/// Files that the user names.
class FileDialogs {
public:
    using Chosen = std::function<void(const QString& path)>;

    virtual ~FileDialogs() = default;

    virtual void ask_to_open() = 0;
    virtual void ask_to_import() = 0;
    /// Asks where, and then writes what `contents` gives. `suffix` is "json", "csv" or "pdf".
    virtual void ask_to_write(const QString& name, const QString& suffix,
                              std::function<std::string()> contents) = 0;
    /// Only asks, for a caller that does the writing.
    virtual void ask_where(const QString& name, const QString& suffix, Chosen chosen) = 0;
    virtual void ask_for_picture(Chosen chosen) = 0;
    /// Says what the data folder has not taken, and offers another place for it.
    virtual void explain_unsaved() = 0;
};

/// How a phone gets in.
struct JoinCode {
    /// A pixel for each module, with the quiet zone.
    QImage qr;
    QString letters;
    /// The address and port.
    QString host;
};

class Phones {
public:
    virtual ~Phones() = default;

    /// Turns phones on if they are off, and shows how to join.
    virtual void show_lobby() = 0;
    /// What the screen shows on phones may have changed.
    virtual void refresh() = 0;
    /// The guests whose phones are connected now.
    virtual std::vector<party::GuestId> online() const = 0;
};

/// What a screen may ask of the program around it.
struct App {
    party::Party& party;
    Speaker& speaker;
    Navigator& go;
    FileDialogs& files;
    Phones& phones;
    WorkshopStore& workshop;
    /// Every game that has screens, in the menu's order.
    const std::vector<GameListing>& (*games)();

    Speed speed() const { return static_cast<Speed>(party.preferences().speed); }
    const GameListing& game(std::string_view name) const;
};

/// Short enough to read out.
Seed fresh_seed();
party::Instant system_time();

} // namespace parlour::ui
