#pragma once

#include "ui/shell/data_loader.hpp"
#include "ui/shell/wish.hpp"

#include <QFileSystemWatcher>

namespace parlour::ui {

/// Opens the data folder. If another copy of Parlour has it, hands that one the wish and gives null. Throws a
/// Fault if it neither takes the wish nor quits. It needs no application.
std::unique_ptr<DataLoader> open_or_hand_over(const QString& folder, const Wish& wish,
                                              std::chrono::milliseconds patience = std::chrono::seconds(10));

/// Takes the wishes of later copies. They come as files in the data folder, as a socket would have every
/// launch load Qt's network library.
class Letterbox {
public:
    using Reader = std::function<void(const Wish&)>;

    Letterbox(const QString& folder, Reader reader);

private:
    void empty();

    QString folder_;
    Reader reader_;
    QFileSystemWatcher watcher_;
};

} // namespace parlour::ui
