#pragma once

#include "ui/kit/sheet.hpp"

namespace parlour::ui {

/// A sentence, and a button for each answer. The one on Space is the main one.
class QuestionSheet : public Sheet {
public:
    struct Answer {
        QString text;
        int key;
        Callback deed;
    };
    using Answers = std::vector<Answer>;

    QuestionSheet(Screen& screen, const QString& title, const QString& question, const Answers& answers)
        : Sheet(screen, title, {860, 0}) {
        for (const auto& [text, key, deed] : answers) {
            key == Qt::Key_Space ? add_main_button(text, deed) : add_foot_button(text, key, deed);
        }
        lay(Box(new Label(question, {25, theme::ink, false, top_left})).padded(0, 10));
    }
};

} // namespace parlour::ui
