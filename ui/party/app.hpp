#pragma once

#include "host/game_host.hpp"
#include "party/party.hpp"
#include "ui/input/shortcuts.hpp"
#include "ui/kit/motion.hpp"
#include "ui/party/speaker.hpp"

#include <QDateTime>
#include <QImage>

namespace parlour::ui {

class WorkshopStore;
struct Draft;
struct GameListing;

/// Files that the user names.
class FileDialogs {
public:
    using Chosen = std::function<void(const QString& path)>;

    virtual ~FileDialogs() = default;

    virtual void ask_to_open() = 0;
    virtual void ask_to_import() = 0;
    /// Takes the clipboard as a list or a file. If it has neither, says how to bring one.
    virtual void paste() = 0;
    /// Asks where, and then writes what `contents` gives. `suffix` is "json", "csv" or "pdf".
    virtual void ask_to_write(const QString& name, const QString& suffix,
                              std::function<std::string()> contents) = 0;
    /// Only asks, for a caller that does the writing.
    virtual void ask_where(const QString& name, const QString& suffix, Chosen chosen) = 0;
    virtual void ask_for_picture(Chosen chosen) = 0;
    virtual void ask_to_back_up() = 0;
    /// Says that the data folder has not taken everything, and offers a backup.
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
    /// What the screen shows on phones has changed, though the table has not.
    virtual void refresh() = 0;
};

/// What a screen may ask of the program around it.
struct App {
    party::Party& party;
    host::GameHost& host;
    Speaker& speaker;
    FileDialogs& files;
    Phones& phones;
    WorkshopStore& workshop;
    /// Every game that has screens, in the menu's order.
    const std::vector<GameListing>& (*games)();

    /// What is being tried out, whose editor leaving the game leads back to.
    std::shared_ptr<Draft> tried_out = {};

    Speed speed() const;
    const GameListing& game(std::string_view name) const;
    /// Starts or continues the way in which a whole room plays it, if it has one.
    void play_together(std::string_view name) const;
    bool continues_together(std::string_view name) const;
};

/// By the party's clock.
QDateTime local_time(const App& app);

} // namespace parlour::ui
