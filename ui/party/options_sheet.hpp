#pragma once

#include "ui/kit/choice.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

/// A house rule in plain words: a place in a record, and the values on offer for it.
struct Option {
    struct Answer {
        Json value;
        QString words;
    };

    QString question;
    Json Record::* section;
    std::string key;
    std::vector<Answer> answers;
};

/// An answer for each number from `least` to `most`.
std::vector<Option::Answer> numbered_answers(int least, int most, int step,
                                             const std::function<QString(int)>& words);

/// A row that edits `option` in `record`. A value that is not on offer is kept, as one more answer.
Choice* option_choice(Option option, Record& record, Callback changed);

Choice* speed_choice(party::Party& party);

/// The house rules of the next round, the animation speed, and the way to files.
class OptionsSheet : public PartySheet {
    Q_OBJECT

public:
    struct Contents {
        Record playing;
        /// The next round as it would start now.
        Record next;
        std::vector<Option> options;
        /// Throws a Fault if no round can start from the record.
        std::function<void(const Record&)> check;
        /// With none, the game can be neither started anew nor saved as a file.
        std::function<void(const Record&)> start;
        /// More of the game's own, to go beside the house rules. The sheet adopts its items.
        std::optional<Box> extras = {};
    };

    OptionsSheet(PartyScreen& screen, Contents contents);

    /// For a game whose rules are chosen on a page of its own.
    static Contents with_setup_page(App& app, const Record& playing);

private:
    void review();
    void start_round();

    Contents contents_;
    Record draft_;
    Label* remark_;
    Button* new_round_ = nullptr;
    Button* done_;
};

} // namespace parlour::ui
