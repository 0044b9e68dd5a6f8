#pragma once

#include "ui/dice/expedition/expedition_words.hpp"

namespace parlour::ui {

/// What there is to choose between two rounds: a door, a square for a charm, or a charm.
struct ExpeditionChoices {
    using Chosen = std::function<void(std::size_t option)>;

    static ExpeditionChoices at(const SoloGame& game, const dice::Expedition& expedition,
                                const Chosen& chosen);

    QString question;
    Box layout;
    /// For each option, where its chance is to be written.
    std::vector<Label*> odds = {};
};

} // namespace parlour::ui
