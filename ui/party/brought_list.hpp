#pragma once

#include <QString>

#include <functional>
#include <string>

namespace parlour::ui {

struct WorkshopFile;

/// A list, table or workbook that was pasted, dropped or opened.
struct BroughtList {
    /// Its file's, without the suffix. What was pasted has none.
    QString name;
    std::string bytes;
    /// Opens what has been made of it in the workshop.
    std::function<void(const WorkshopFile&)> edit;
};

} // namespace parlour::ui
