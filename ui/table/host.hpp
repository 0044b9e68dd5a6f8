#pragma once

#include "engine/record.hpp"
#include "engine/statistics.hpp"
#include "ui/table/craft.hpp"
#include "ui/table/speaker.hpp"

namespace parlour::ui {

/// What a screen may ask of the program around it.
class Host {
public:
    Host() = default;
    Q_DISABLE_COPY_MOVE(Host)
    virtual ~Host() = default;

    virtual Settings& settings() = 0;
    virtual Speaker& speaker() = 0;
    virtual Seed fresh_seed() = 0;
    virtual const Statistics& statistics() = 0;
    virtual void show_statistics() = 0;
    virtual void show_settings() = 0;
    /// Turns phones on if they are off, and shows how to join.
    virtual void show_phones() = 0;
    /// What the screen's PhoneTable shows may have changed.
    virtual void refresh_phones() = 0;

    /// Makes this the game's round in progress on disk. A failure is the host's to report.
    virtual void autosave(const Record& record) = 0;
    virtual void ask_to_save(const Record& record) = 0;
    virtual void ask_to_open() = 0;

    virtual void show_menu() = 0;
    /// Whether the game on show was started from an editor. If so, leave_game() goes back there.
    virtual bool is_trying_out() const = 0;
    virtual void leave_game() = 0;
    virtual void show_workshop() = 0;
    /// The host's own boards or decks for a game, if they break no rule.
    virtual std::vector<Work> own_works(std::string_view game) = 0;
    /// Shows the game of a record that is known to replay.
    virtual void resume(const Record& record) = 0;
    /// Starts another game, by way of its set-up page if it has one.
    virtual void start_anew(std::string_view game) = 0;
};

} // namespace parlour::ui
