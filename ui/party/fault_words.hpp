#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace parlour::ui {

/// A Fault's message in the language that is being spoken. The rules word their faults in English, for the
/// command line, so each is recognised here by its pattern. Keys and values of the file stay as they are.
QString in_words(std::string_view fault);
/// Whether in_words() has a pattern for it.
bool is_known_cause(std::string_view fault);

} // namespace parlour::ui
