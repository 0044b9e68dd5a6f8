#pragma once

#include "engine/record.hpp"

#include <concepts>
#include <optional>
#include <vector>

namespace parlour {

/// Why an action is not offered, or nothing if it is.
using Refusal = std::optional<Cause>;

/// A game: a pure state machine, and its spelling in records.
template <class R>
concept Rules =
    std::regular<typename R::State> && std::copyable<typename R::Action> &&
    requires(const typename R::Setup& setup, const typename R::State& state, typename R::State& changing,
             const typename R::Action& action, typename R::Action& unsettled, typename R::Events& events,
             Chance& chance, const Field& field, Record& record) {
        { R::name } -> std::convertible_to<std::string_view>;
        { R::start(setup) } -> std::same_as<typename R::State>;
        { R::over(state) } -> std::same_as<bool>;
        // The one place where legality is written.
        { R::refusal(setup, state, action) } -> std::same_as<Refusal>;
        // Every action that `refusal` might allow here, with chance left open.
        { R::candidates(setup, state) } -> std::same_as<std::vector<typename R::Action>>;
        // Writes into an action whatever it left to chance.
        R::settle(setup, state, unsettled, chance);
        // Takes an action that is allowed and settled.
        R::apply(setup, changing, action, events);

        { R::read_setup(field, field) } -> std::same_as<typename R::Setup>;
        R::write_setup(setup, record);
        { R::read_action(setup, field) } -> std::same_as<typename R::Action>;
        { R::write_action(setup, action) } -> std::same_as<Json>;
        { R::summary(setup, state) } -> std::same_as<Json>;
    };

} // namespace parlour
