#pragma once

#include "tests/support/records.hpp"

#include <functional>

namespace parlour::test {

/// What a game brings to the suite that every game must pass.
template <Rules R>
struct Conformance {
    /// Further members of a record, one for each set-up to try.
    std::vector<std::string> setups;
    /// Actions to try at every step, of which the rules should refuse some.
    std::vector<typename R::Action> probes;
    std::function<void(const typename R::Setup&, const typename R::State&)> invariants;
    Seed seeds = 12;

    void run() const {
        for (const std::string& setup : setups) {
            for (Seed seed = 0; seed < seeds; ++seed) {
                CAPTURE(setup, seed);
                Record record = parse_record(record_of(std::string(R::name), setup));
                record.seed = seed;
                play(Session<R>::open(record));
            }
        }
    }

private:
    void play(Session<R> session) const {
        Random random(session.seed(), Stream::bots, 0);
        const auto pick = [&](const auto& actions) {
            return actions[static_cast<std::size_t>(random.below(static_cast<int>(actions.size())))];
        };
        while (!session.over()) {
            invariants(session.setup(), session.state());
            REQUIRE(session.summary()["result"].is_null());
            const auto offered = session.offered();
            REQUIRE_FALSE(offered.empty());
            probe(session, pick(probes), offered);
            if (random.below(20) == 0) {
                check_save(session, pick(offered));
            }
            REQUIRE_NOTHROW(session.act(pick(offered)));
        }
        invariants(session.setup(), session.state());
        REQUIRE_FALSE(session.summary()["result"].is_null());
        REQUIRE(session.offered().empty());
        for (const auto& action : probes) {
            probe(session, action, {});
        }
        check_save(session, std::nullopt);
    }

    /// A refused action changes nothing, not even the chance that lies ahead.
    static void probe(const Session<R>& session, const typename R::Action& action,
                      const std::vector<typename R::Action>& offered) {
        Session<R> tried = session;
        if (session.offers(action)) {
            REQUIRE_FALSE(offered.empty());
            REQUIRE_NOTHROW(tried.act(action));
            return;
        }
        REQUIRE_THROWS_AS(tried.act(action), Fault);
        require_same(session, tried, offered.empty() ? std::nullopt : std::optional(offered.front()));
    }

    static void check_save(const Session<R>& session, const std::optional<typename R::Action>& next) {
        Record saved = parse_record(record_text(session.record()));
        REQUIRE(saved == session.record());
        require_same(session, Session<R>::open(saved), next);
        require_same(session, session.rewound(session.actions().size()), next);
        // Everything left to chance is written down, so the seed no longer matters.
        saved.seed += 1000;
        require_same(session, Session<R>::open(saved), std::nullopt);
    }

    static void require_same(Session<R> one, Session<R> other,
                             const std::optional<typename R::Action>& next) {
        REQUIRE(one.actions().size() == other.actions().size());
        REQUIRE((one.state() == other.state()));
        if (next) {
            one.act(*next);
            other.act(*next);
            REQUIRE((one.state() == other.state()));
        }
    }
};

} // namespace parlour::test
