#pragma once

#include "ui/shell/workshop/shelf.hpp"
#include "ui/table/host.hpp"

namespace parlour::ui {

/// What the workshop's screens ask of the window, beyond what games do.
class WorkshopHost : public Host {
public:
    virtual Shelf& shelf() = 0;
    virtual void edit(const Work& work) = 0;
    virtual void try_out(const Work& work) = 0;
    virtual void ask_to_import() = 0;
    /// Asks where, and then writes what `contents` gives. `suffix` is "json", "csv" or "pdf".
    virtual void ask_to_write(const QString& name, const QString& suffix,
                              std::function<std::string()> contents) = 0;
};

} // namespace parlour::ui
