#include "catalogue/catalogue.hpp"

#include "engine/text.hpp"
#include "games/one/game.hpp"
#include "games/quadropus/game.hpp"
#include "games/soqquadro/game.hpp"
#include "games/xob/game.hpp"

namespace parlour {

std::span<const GameEntry> games() {
    static const std::array all{
        one::entry(),
        xob::entry(),
        quadropus::entry(),
        soqquadro::entry(),
    };
    return all;
}

const GameEntry& find_game(const std::string& name) {
    std::vector<std::string_view> names;
    for (const GameEntry& game : games()) {
        names.push_back(game.name);
    }
    const Json value = name;
    return games()[Field(value, "game").choice(names)];
}

Json check_file(std::string_view text, Warnings& warnings) {
    const Json document = parse_document(text);
    const Field file(document);
    if (file["format"].present()) {
        check_format(file["format"]);
    }
    std::vector<std::string_view> kinds;
    std::vector<const GameEntry*> owners;
    for (const GameEntry& game : games()) {
        if (game.check != nullptr) {
            kinds.push_back(game.file_kind);
            owners.push_back(&game);
        }
    }
    if (!file["kind"].present()) {
        file["kind"].expected(listed(kinds));
    }
    const GameEntry& owner = *owners[file["kind"].choice(kinds)];
    Json result = owner.check(file, warnings);
    result["kind"] = std::string(owner.file_kind);
    return result;
}

} // namespace parlour
