#include "ui/table/craft.hpp"

#include "ui/table/text.hpp"

namespace parlour::ui {

Work built_in_work(const QString& name, Json contents) {
    contents["name"] = name.toStdString();
    return {.file = std::move(contents)};
}

QString shown_name(const Work& work) {
    return work.name().trimmed().isEmpty() ? QObject::tr("No name") : isolated(work.name());
}

Json board_in(const Work& work) {
    Json board = work.file;
    for (const char* key : {"format", "kind", "name"}) {
        board.erase(key);
    }
    return board;
}

} // namespace parlour::ui
