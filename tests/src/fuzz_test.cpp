#include "catalogue/catalogue.hpp"
#include "engine/file.hpp"
#include "engine/random.hpp"
#include "games/soqquadro/deck_csv.hpp"
#include "party/backup.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/laptop.hpp"
#include "tests/support/soak.hpp"

#include <filesystem>
#include <set>

using namespace parlour;

namespace {

std::size_t index_below(std::size_t size, Random& random) {
    return static_cast<std::size_t>(random.below(static_cast<int>(size)));
}

std::string with_damaged_bytes(std::string bytes, Random& random) {
    constexpr std::string_view telling = "\n\r\t ,;:\"'{}[]-0123456789e\\\xFF\xFE\xC3";
    for (int change = random.below(3); change >= 0 && !bytes.empty(); --change) {
        const std::size_t at = index_below(bytes.size(), random);
        switch (random.below(4)) {
        case 0: bytes.erase(at, index_below(12, random)); break;
        case 1: bytes[at] = static_cast<char>(random.below(256)); break;
        case 2: bytes[at] = telling[index_below(telling.size(), random)]; break;
        default: bytes.insert(at, bytes.substr(index_below(bytes.size(), random), 40));
        }
    }
    return bytes;
}

/// Still JSON, so that it gets past the parser to the readers.
std::string with_odd_value(const std::string& text, Random& random) {
    static const Json odd =
        Json::parse(R"([null, true, -1, 0, 1, 6, 7, 13, 61, 1.5, 1e300, 9007199254740993, "", "red", "hole",
                                            "curse 13", "roll", [], {}, [[]], [0, 0], {"do": "swap"}])");
    Json document = Json::parse(text);
    Json* place = &document;
    while (place->is_structured() && !place->empty() && (place == &document || random.below(6) != 0)) {
        place = &*std::next(place->begin(), random.below(static_cast<int>(place->size())));
    }
    *place = odd[index_below(odd.size(), random)];
    return document.dump();
}

std::vector<std::string> frozen_files(const std::string& folder) {
    std::set<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(PARLOUR_SAMPLES "/format-1/" + folder)) {
        paths.insert(entry.path());
    }
    std::vector<std::string> files(paths.size());
    std::ranges::transform(paths, files.begin(), [](const auto& path) { return read_file(path.string()); });
    return files;
}

/// Anything but a Fault escapes, and fails the test.
void fuzz(const std::vector<std::string>& files, const std::function<void(const std::string&)>& read,
          int one_refused_in = 4) {
    Random random(8, Stream::lots, 0);
    const int trials = test::short_or_long(1'000, 100'000);
    int refused = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const std::string& file = files[index_below(files.size(), random)];
        const std::string damaged = file.starts_with('{') && random.below(2) == 0
                                        ? with_odd_value(file, random)
                                        : with_damaged_bytes(file, random);
        CAPTURE(trial);
        try {
            read(damaged);
        } catch (const Fault&) {
            ++refused;
        }
    }
    CHECK(refused > trials / one_refused_in);
    CHECK(refused < trials);
}

} // namespace

TEST_CASE("a damaged record replays or is refused", "[soak]") {
    fuzz(frozen_files("saves"), [](const std::string& text) {
        const Record record = parse_record(text);
        find_game(record.game).replay(record);
    });
}

TEST_CASE("a damaged board or deck is read or refused, and what is read stays the same", "[soak]") {
    std::vector<std::string> files = frozen_files("boards");
    const soqquadro::Cards cards(soqquadro::house_cards().begin() + 32,
                                 soqquadro::house_cards().begin() + 40);
    files.push_back(soqquadro::deck_as_csv(cards, ','));
    files.push_back(Json{{"kind", "deck"}, {"cards", soqquadro::write_cards(cards)}}.dump());
    fuzz(files, [](const std::string& text) {
        Warnings warnings;
        const Json checked = test::check_file(text, warnings);
        REQUIRE(check_document(checked, warnings) == checked);
    });
}

TEST_CASE("a damaged list, table or workbook is read or refused, and what is read stays the same", "[soak]") {
    std::vector<std::string> files{
        "Hunt:\n1. a key\n2) [x] red, round\n• \"soft\" thing\n", "a key, a coin; a sock",
        "No.,Item,Points\n1,a key,5\n2,\"a, b\",10 pts\n3,a sock,\n", "Easy;Medium;Hard\na;b;c\nd;;\n",
        "ant\tbee\tcat\ndog\tFREE\teel\nfox\tgnu\then\n"};
    for (const char* name :
         {"hebrew.csv", "japanese.csv", "odd-cells.xlsx", "libreoffice.xlsx", "libreoffice.ods"}) {
        files.push_back(test::sample(std::string("lists/") + name));
    }
    const auto read = [](const std::string& bytes) {
        Warnings warnings;
        const Json checked = test::check_file(bytes, warnings);
        REQUIRE(check_document(Json::parse(checked.dump()), warnings) == checked);
    };
    fuzz(files, read, 10);
}

TEST_CASE("a damaged backup is refused, or restored so that twice changes nothing", "[soak]") {
    const std::string sound = test::sample("format-1-backup/backup.parlour");
    const Json files = Json::parse(sound)["files"];
    Random random(9, Stream::lots, 0);
    const int trials = test::short_or_long(300, 30'000);
    int refused = 0;
    for (int trial = 0; trial < trials; ++trial) {
        CAPTURE(trial);
        const auto damage = [&](const std::string& text) {
            return random.below(2) == 0 ? with_odd_value(text, random) : with_damaged_bytes(text, random);
        };
        // Damage under a check that fits gets through to the readers, and to the merging.
        const auto file = std::next(files.begin(), random.below(static_cast<int>(files.size())));
        const Json inner =
            Json::parse(Json(damage(file.value())).dump(-1, ' ', false, Json::error_handler_t::replace));
        CAPTURE(file.key(), inner);
        party::Backup backup;
        try {
            backup = party::read_backup(
                trial % 4 == 0 ? damage(sound) : party::backup_text({{file.key(), inner}}), open_table);
        } catch (const Fault&) {
            ++refused;
            continue;
        }
        test::Laptop laptop;
        party::restore(*laptop.party, backup);
        laptop.relaunch();
        const auto restored = laptop.disk.files;
        party::restore(*laptop.party, backup);
        REQUIRE(laptop.disk.files == restored);
    }
    CHECK(refused > trials / 4);
    CHECK(refused < trials);
}
