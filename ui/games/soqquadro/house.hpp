#pragma once

#include "ui/games/soqquadro/look.hpp"
#include "ui/table/settings.hpp"

#include "ui/table/host.hpp"
#include <set>

namespace parlour::ui::soqquadro {

/// What this house remembers: its last set-up, and the cards that it never wants dealt.
class House {
public:
    explicit House(Settings& settings);

    bool is_banned(const rules::Card& card) const { return banned_.contains(card.identity()); }
    void toggle_ban(const rules::Card& card);
    rules::Cards without_banned(rules::Cards cards) const;

    /// The last set-up, without its cards; or two seats and the default rules.
    Record last_setup() const;
    void remember(Record setup);

private:
    Settings& settings_;
    std::set<std::string> banned_;
};

/// A text in a record's `table`, or nothing.
QString table_note(const Record& record, const char* key);

/// The set that a record's `table.cards` names: a built-in one, or the id of one of the host's own.
rules::Cards chosen_cards(Host& host, const Record& record);

/// A built-in set in the language that Parlour is speaking.
rules::Cards local_set(std::string_view set);

} // namespace parlour::ui::soqquadro
