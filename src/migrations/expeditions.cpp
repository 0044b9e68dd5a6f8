#include "migrations/expeditions.hpp"

#include <algorithm>

namespace parlour::migrations {
namespace {

void trade_nudge(Json& holder, const char* key) {
    if (holder.contains(key) && holder[key].is_array()) {
        std::replace(holder[key].begin(), holder[key].end(), Json("nudge"), Json("token"));
    }
}

} // namespace

bool is_early_expedition(const Record& record) {
    return record.table.contains("expedition") && record.table["expedition"].contains("placed");
}

Record upgraded_expedition(Record record) {
    Json& notes = record.table["expedition"];
    notes.erase("placed");
    if (notes.contains("phase") && notes["phase"] == "placing") {
        notes["phase"] = "door";
    }
    trade_nudge(notes, "offer");
    if (notes.contains("picks") && notes["picks"].is_array()) {
        for (Json& pick : notes["picks"]) {
            trade_nudge(pick, "offered");
        }
    }
    return record;
}

} // namespace parlour::migrations
