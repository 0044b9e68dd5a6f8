#include "ui/workshop/tools.hpp"

#include "ui/kit/text.hpp"

namespace parlour::ui {

WorkshopFile built_in_file(const QString& name, Json contents) {
    contents["name"] = name.toStdString();
    return {.json = std::move(contents)};
}

QString shown_name(const WorkshopFile& work) {
    return work.name().trimmed().isEmpty() ? QObject::tr("No name") : isolated(work.name());
}

Json board_in(const WorkshopFile& work) {
    Json board = work.json;
    for (const char* key : {"format", "kind", "name"}) {
        board.erase(key);
    }
    return board;
}

} // namespace parlour::ui
