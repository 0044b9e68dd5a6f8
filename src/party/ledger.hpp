#pragma once

#include "party/result.hpp"

#include <deque>
#include <unordered_map>

namespace parlour::party {

/// What was counted before results were kept round by round.
struct OlderTotals {
    std::map<GuestId, Tallies> accounts;
    std::map<std::string, std::vector<int>> dice;
    /// Those of its rounds whose ids are known.
    std::set<std::string> rounds;
    /// These two belong to the first evening. The runs are by game and category.
    std::map<GuestId, Score> tonight;
    std::map<std::string, Run> best_runs;

    /// Takes in another account of the same rounds, and gives what was news.
    OlderTotals raise_to(const OlderTotals& other);
};

/// Every result, by its round's id. It is stored in numbered pages, so that saving one costs the same however
/// many came before.
class Ledger {
public:
    static constexpr auto folder = "results";
    static constexpr std::size_t page_length = 100;
    static constexpr int first_evening = 1;

    struct Round {
        std::string game;
        Result result;
        /// In seconds since 1970.
        std::int64_t time = 0;
        /// Evenings are counted on each laptop. One that is over may also be 0.
        int evening = 0;
    };

    /// The pages among the stems of the folder's files, in the order in which they are to be read.
    static std::vector<int> pages_among(const std::set<std::string>& stems);
    static std::string page_file(int page);
    /// Throws a Fault that names the place, and has then changed nothing.
    void read_page(int page, const Json& file);
    /// The files that have changed since it was last asked, with their texts.
    std::map<std::string, std::string> take_changes();

    /// A round that was withdrawn stays here, without an id or players.
    const std::deque<Round>& rounds() const { return rounds_; }
    const Round* find(const std::string& id) const;
    /// Those in which any of these had a place, the earliest first.
    std::vector<const Round*> rounds_of(const std::vector<GuestId>& guests) const;
    /// Each game's last, by game.
    std::map<std::string, const Round*> latest() const;
    const OlderTotals& older() const { return older_; }
    int evening() const { return evening_; }
    std::int64_t last_played() const { return last_played_; }
    std::uint64_t revision() const { return revision_; }

    /// Its id must be new.
    void add(Round round);
    /// Replaces the result that has the same id.
    void correct(Result result);
    void withdraw(const std::string& id);
    void raise_older(const OlderTotals& totals);
    void start_evening();
    void set_last_played(std::int64_t time);

private:
    void put(int page, Round round);
    void index_players(std::size_t index);
    /// The page that takes the next round, which is marked as changed.
    int open_page();
    std::string page_text(const std::vector<std::size_t>& rounds, const OlderTotals* totals) const;

    std::deque<Round> rounds_;
    std::vector<int> page_of_;
    std::unordered_map<std::string, std::size_t> by_id_;
    /// It may name a round twice, or one that has been corrected since.
    std::unordered_map<GuestId, std::vector<std::size_t>> by_guest_;
    std::map<std::string, std::size_t> latest_;
    OlderTotals older_;
    int evening_ = first_evening;
    std::int64_t last_played_ = 0;

    /// Those that can take rounds. One that has totals is written once.
    std::map<int, std::vector<std::size_t>> pages_;
    int last_page_ = 0;
    std::set<int> changed_;
    std::map<int, OlderTotals> new_totals_;
    std::uint64_t revision_ = 0;
};

/// As a guest's `games` in a page.
Json write_tallies(const Tallies& tallies);

} // namespace parlour::party
