#include "engine/random.hpp"
#include "host/finale.hpp"
#include "party/evening/awards.hpp"
#include "party/evening/fortunes.hpp"
#include "tests/support/laptop.hpp"
#include "tests/support/scores.hpp"
#include <bit>

namespace parlour::awards_test {
namespace {

using host::FinaleCommand;
using host::FinaleView;
using party::Award;
using party::Feats;
using party::GuestId;
using party::Score;
using Kinds = std::vector<std::string>;

GuestId id(int number) {
    return static_cast<GuestId>(number);
}

Kinds told(const std::vector<Award>& awards) {
    Kinds words;
    std::ranges::transform(awards, std::back_inserter(words), [](const Award& award) {
        return std::to_string(award.place) + ' ' + award.kind + ' ' + std::to_string(award.figure) +
               (award.unbeaten ? "!" : "");
    });
    return words;
}

/// By trying every set of kinds that could be given out.
std::size_t most_different(const std::vector<Score>& scores, const Kinds& kinds) {
    std::set<unsigned> given{0};
    for (const Score& score : scores) {
        for (const unsigned before : std::set(given)) {
            for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
                given.insert(score.feats.contains(kinds[kind]) ? before | (1U << kind) : before);
            }
        }
    }
    return static_cast<std::size_t>(
        std::popcount(std::ranges::max(given, {}, [](unsigned set) { return std::popcount(set); })));
}

std::vector<Score> random_scores(Random& random, const Kinds& kinds) {
    std::vector<Score> scores(static_cast<std::size_t>(2 + random.below(23)));
    const int rarity = 2 + random.below(10);
    for (int number = 0; Score & score : scores) {
        score = {id(++number), random.below(6)};
        for (const std::string& kind : kinds) {
            if (random.below(rarity) == 0) {
                score.feats[kind] = (1 + random.below(3)) * (kind == kinds.front() ? -1 : 1);
            }
        }
    }
    return scores;
}

void check_true(const Award& award, const std::vector<Score>& scores) {
    const Score& own = *std::ranges::find(scores, award.guest, &Score::guest);
    REQUIRE(award.place ==
            1 + std::ranges::count_if(scores, [&](const Score& any) { return any.points > own.points; }));
    REQUIRE(award.kind.empty() == own.feats.empty());
    if (!award.kind.empty()) {
        REQUIRE(own.feats.at(award.kind) == award.figure);
        REQUIRE(award.unbeaten == std::ranges::none_of(scores, [&](const Score& any) {
                    return any.feats.contains(award.kind) && any.feats.at(award.kind) > award.figure;
                }));
    }
}

TEST_CASE("awards go to the best of each kind, and say less of anybody else") {
    CHECK(told(party::awards_for({{id(1), 9, 2, 3, {}, {{"luck", 80}}},
                                  {id(2), 4, 1, 3, {}, {{"luck", 50}, {"time", -7}, {"unknown", 1}}},
                                  {id(3), 4, 0, 2, {}, {{"luck", 20}, {"time", 0}}},
                                  {GuestId::nobody, 99}},
                                 {id(1), id(4)}, {"luck", "time"})) ==
          Kinds{"1 luck 80!", "2 time -7!", "2 luck 20", "4  0"});
}

TEST_CASE("awards are handed along, so that a guest with one feat has it alone") {
    const std::vector<Award> awards = party::awards_for({{id(1), 3, 0, 1, {}, {{"a", 9}, {"b", 1}}},
                                                         {id(2), 2, 0, 1, {}, {{"b", 9}, {"c", 1}}},
                                                         {id(3), 1, 0, 1, {}, {{"a", 1}}}},
                                                        {}, {"a", "b", "c"});
    CHECK(told(awards) == Kinds{"1 b 1", "2 c 1!", "3 a 1"});
    CHECK(party::running_order(awards, {"a", "b", "c"}) == std::vector<std::size_t>{1, 0, 2});
}

TEST_CASE("awards are true, one each, and of as many kinds as any choice could have") {
    const Kinds kinds{"a", "b", "c", "d", "e", "f", "g"};
    for (Seed seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random(seed, Stream::lots, 0);
        const std::vector<Score> scores = random_scores(random, kinds);
        std::set<GuestId> guests;
        std::map<std::string, int> given;
        const std::vector<Award> awards = party::awards_for(scores, {}, kinds);
        for (const Award& award : awards) {
            check_true(award, scores);
            REQUIRE(guests.insert(award.guest).second);
            ++given[award.kind];
        }
        given.erase("");
        REQUIRE(guests.size() == scores.size());
        REQUIRE(given.size() == most_different(scores, kinds));
        // Those that must be repeated are spread evenly.
        for (const Award& award : awards) {
            for (const auto& [other, figure] : std::ranges::find(scores, award.guest, &Score::guest)->feats) {
                REQUIRE(given[award.kind] <= given[other] + 1);
            }
        }
    }
}

struct AwardNight : test::Laptop {
    std::vector<GuestId> guests = party->welcome("Ada, Bo, Cy, Dee");

    void plan() { host->start_evening(party::Evening::plan(host->programme_games(), guests, {}, 1), false); }
    void play(const std::vector<int>& points) { test::credit_game(*party, guests, points); }
    FinaleView view() { return host->watch<host::Finale>().view(); }
    bool send(FinaleCommand command, GuestId from = GuestId::nobody) {
        return host->watch<host::Finale>().send(command, from);
    }
    void reopen_finale() {
        relaunch();
        host->begin(std::make_unique<host::Finale>(*party));
    }
};

TEST_CASE_METHOD(AwardNight, "awards can be read from points alone") {
    play({5, 3, 1, 0});
    play({0, 1, 3, 5});
    play({0, 1, 3, 5});
    std::map<GuestId, Feats> feats;
    for (const Score& score : party::scores_with_fortunes(party->book(), now)) {
        feats[score.guest] = score.feats;
    }
    using namespace party::fortune;
    CHECK(feats[guests[0]] == Feats{{early_lead, 1}, {giant_killer, 1}, {lantern, 2}});
    CHECK(feats[guests[1]] == Feats{{giant_killer, 1}, {runner_up, 1}});
    CHECK(feats[guests[2]] == Feats{{giant_killer, 1}, {runner_up, 2}});
    CHECK(feats[guests[3]] == Feats{{climber, 3}, {lantern, 1}});
}

TEST_CASE_METHOD(AwardNight, "a finale has each award, then the champions, and keeps its step over a kill") {
    plan();
    play({5, 5, 1, 0});
    host->finish_evening();
    CHECK_FALSE(send(FinaleCommand::next, guests[0]));
    for (const FinaleView step : std::vector<FinaleView>{{FinaleView::opening},
                                                         {FinaleView::award, 0},
                                                         {FinaleView::award, 1},
                                                         {FinaleView::award, 2},
                                                         {FinaleView::award, 3},
                                                         {FinaleView::champions}}) {
        relaunch();
        CHECK(party->evening().is_at_its_finale());
        host->open_party_night();
        REQUIRE(view() == step);
        REQUIRE(send(FinaleCommand::next));
    }
    CHECK_FALSE(send(FinaleCommand::next));
    play({0, 0, 0, 1});
    reopen_finale();
    CHECK(view().scene == FinaleView::whole);
    CHECK_FALSE(party->evening().is_at_its_finale());
}

TEST_CASE_METHOD(AwardNight, "a finale that was seen before the evening's end is held again") {
    const bool has_programme = GENERATE(false, true);
    if (has_programme) {
        plan();
    }
    play({5, 3, 1, 0});
    reopen_finale();
    send(FinaleCommand::show_all);
    reopen_finale();
    CHECK(view().scene == FinaleView::whole);
    has_programme ? host->finish_evening() : play({0, 1, 3, 5});
    reopen_finale();
    CHECK(view().scene == FinaleView::opening);
}

TEST_CASE_METHOD(AwardNight, "a finale with no games, or one that an earlier release held, is shown whole") {
    plan();
    if (GENERATE(false, true)) {
        play({5, 3, 1, 0});
        Json file = Json::parse(disk.files.at("evening.json"));
        file["finished"] = true;
        disk.files["evening.json"] = file.dump();
        relaunch();
        host->open_party_night();
    } else {
        host->finish_evening();
    }
    CHECK(view().scene == FinaleView::whole);
}

} // namespace
} // namespace parlour::awards_test
