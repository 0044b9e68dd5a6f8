#pragma once

#include "engine/record.hpp"
#include "ui/table/settings.hpp"

namespace parlour::ui {

/// What a screen may ask of the program around it.
class Host {
public:
    Host() = default;
    Q_DISABLE_COPY_MOVE(Host)
    virtual ~Host() = default;

    virtual Settings& settings() = 0;
    virtual Seed fresh_seed() = 0;

    /// Makes this the game's round in progress on disk. A failure is the host's to report.
    virtual void autosave(const Record& record) = 0;
    virtual void ask_to_save(const Record& record) = 0;
    virtual void ask_to_open() = 0;

    virtual void show_menu() = 0;
};

} // namespace parlour::ui
