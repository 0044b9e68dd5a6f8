#pragma once

#include "ui/workshop/tools.hpp"

namespace parlour::ui {

/// A file that is open in an editor, with its history. It outlasts the editor's screen while it is tried out.
struct Draft {
    explicit Draft(WorkshopFile opened) : file(std::move(opened)) {}

    WorkshopFile file;
    /// Earlier and later files, as text because that is compact.
    std::vector<std::string> past;
    std::vector<std::string> future;
};

/// The ways between the workshop's screens.
class WorkshopNavigator {
public:
    virtual ~WorkshopNavigator() = default;

    virtual void show_workshop() = 0;
    virtual void edit(std::shared_ptr<Draft> draft) = 0;
    virtual void try_out(std::shared_ptr<Draft> draft) = 0;
};

} // namespace parlour::ui
