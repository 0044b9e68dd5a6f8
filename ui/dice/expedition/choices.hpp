#pragma once

#include "ui/dice/expedition/expedition_words.hpp"

namespace parlour::ui {

/// What there is to choose between two rounds: a door or a charm.
struct ExpeditionChoices {
    using Chosen = std::function<void(std::size_t option)>;

    static ExpeditionChoices at(const SoloGame& game, const dice::SoloView& view, const Chosen& chosen);

    QString question;
    Box layout;
    /// For each charm, where its chance is to be written.
    std::vector<Label*> odds = {};
};

} // namespace parlour::ui
