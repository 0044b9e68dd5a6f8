#pragma once

#include "ui/input/shortcuts.hpp"
#include "ui/kit/question_sheet.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// Calls `end` only if the host confirms that the game is to be scored before its time.
inline void ask_before_ending(PartyScreen& screen, const QString& title, const QString& consequence,
                              const Callback& end) {
    const Callback confirm = [&screen, end] {
        screen.close_sheets();
        end();
    };
    screen.open_over<QuestionSheet>(
        title, consequence,
        QuestionSheet::Answers{{QObject::tr("Not yet"), shortcut::back, [&screen] { screen.close_sheet(); }},
                               {QObject::tr("End it and score"), shortcut::next, confirm}});
}

} // namespace parlour::ui
