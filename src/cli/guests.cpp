#include "cli/guests.hpp"

#include "cli/console.hpp"
#include "engine/fault.hpp"
#include "engine/file.hpp"
#include "migrations/migrations.hpp"
#include "party/guest_book.hpp"

namespace parlour {
namespace {

party::GuestBook book_in(const std::filesystem::path& folder) {
    using party::GuestBook;
    std::error_code ignored;
    if (!std::filesystem::is_directory(folder, ignored)) {
        throw Fault(shown_name(folder), Cause::in_english("there is no such folder"));
    }
    const auto read = [&](const std::string& name, const std::function<void(const Json&)>& take) {
        try {
            if (std::filesystem::exists(folder / name, ignored)) {
                take(parse_document(read_file(folder / name)));
            }
        } catch (const Fault& fault) {
            throw Fault(shown_name(folder / name), fault.message());
        }
    };
    GuestBook book;
    std::set<std::string> stems;
    for (const auto& file : std::filesystem::directory_iterator(folder / party::Ledger::folder, ignored)) {
        const std::u8string stem = file.path().stem().u8string();
        stems.emplace(stem.begin(), stem.end());
    }
    for (const int page : party::Ledger::pages_among(stems)) {
        read(party::Ledger::page_file(page), [&](const Json& file) { book.ledger().read_page(page, file); });
    }
    if (!std::filesystem::exists(folder / GuestBook::file_name, ignored)) {
        read(migrations::statistics_file,
             [&](const Json& file) { book.take_in(migrations::guests_in_statistics(file)); });
    }
    read(GuestBook::file_name, [&](const Json& file) {
        migrations::has_totals(file) ? book.take_in(migrations::guests_with_totals(file))
                                     : book.read_roster(file);
    });
    return book;
}

Json totals_of(const party::GuestBook& book, party::GuestId guest) {
    std::int64_t rounds = 0;
    std::int64_t wins = 0;
    int stars = 0;
    for (const auto& [game, tally] : book.tallies(guest)) {
        rounds += tally.rounds;
        wins += tally.wins;
        stars += tally.all_stars();
    }
    return {
        {"name", book.roster().name_of(guest)}, {"rounds", rounds}, {"wins", wins}, {"tour_stars", stars}};
}

} // namespace

std::vector<Json> guests_in(const std::filesystem::path& folder) {
    const party::GuestBook book = book_in(folder);
    std::vector<Json> lines;
    if (Json nameless = totals_of(book, party::GuestId::nobody); nameless["rounds"] > 0) {
        lines.push_back(std::move(nameless));
    }
    for (const party::Guest& guest : book.roster().entries()) {
        if (guest.listed()) {
            lines.push_back(totals_of(book, guest.id));
        }
    }
    return lines;
}

} // namespace parlour
