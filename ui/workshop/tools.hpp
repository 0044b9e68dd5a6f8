#pragma once

#include "engine/field.hpp"
#include "ui/party/game_listing.hpp"

namespace parlour::ui {

class Printer;
using PrintStep = std::function<void(Printer&)>;

/// A board or deck. `json` has the shape of its file, with a `name`.
struct WorkshopFile {
    /// Names its file on the shelf. A built-in work has none.
    QString id;
    Json json = Json::object();

    QString name() const { return QString::fromStdString(Field::forgiving(json)["name"].text_or()); }
};

inline constexpr int longest_file_name = 60;

WorkshopFile built_in_file(const QString& name, Json contents);
/// Never empty, and safe inside a sentence.
QString shown_name(const WorkshopFile& work);
/// A board's file as a record's `setup.board`.
Json board_in(const WorkshopFile& work);

/// The part of the workshop that edits one kind of file. It keeps no history and saves nothing.
class Editor : public QObject {
public:
    /// Takes the file after an edit. Edits in a row with the same `run`, if it is not empty, are undone as
    /// one.
    using Changed = std::function<void(const Json& file, const QString& run)>;

    /// The same for a large file, of which an edit changes a small part in place.
    using Amend = std::function<void(const std::function<void(Json& file)>& edit, const QString& run)>;

    using QObject::QObject;

    /// What is being made, and the controls that go between the name and "Play it". Each is asked for once.
    virtual Box subject() = 0;
    virtual Box controls() = 0;
    /// Shows a file that did not come from its own last edit.
    virtual void present(const Json& file) = 0;
    /// Why the file cannot be played or handed on as it is, or nothing.
    virtual QString flaw() const = 0;
    /// Says whether it had a use for a file that was dropped on it.
    virtual bool take_dropped(const QString& /*path*/) { return false; }
    /// The same for a list. It may throw a Fault.
    virtual bool take_list(const BroughtList& /*list*/) { return false; }

    Amend amend;
};

/// What a game brings to the workshop. One that has nothing to make only prints.
struct WorkshopTools {
    /// The `kind` of its files.
    std::string_view kind;
    QString new_words;
    /// What a new one is called at first.
    QString first_name;
    Json (*blank)() = nullptr;
    std::vector<WorkshopFile> (*built_in)() = nullptr;
    /// Throws a Fault unless an editor can show the file.
    void (*check_draft)(const Json& file) = nullptr;
    Editor* (*editor)(PartyScreen& screen, const Editor::Changed& changed) = nullptr;
    /// Takes out what is of no use in a stored draft.
    void (*tidy_draft)(Json& file) = nullptr;
    void (*try_out)(App& app, const WorkshopFile& work) = nullptr;
    /// For a game that only prints: what it prints.
    QString print_words = {};
    /// Everything but the rules.
    void (*print)(Printer& printer, const Json& file) = nullptr;
    /// In place of that, for what may be long: a step for each sheet.
    std::vector<PrintStep> (*print_in_steps)(const Json& file) = nullptr;
    /// It gives nothing for a file of which CSV would lose a part.
    std::optional<std::string> (*as_csv)(const Json& file, char separator) = nullptr;
    /// Shows how a list is understood, and leads on to playing it. Throws a Fault.
    void (*preview_list)(PartyScreen& screen, const BroughtList& list) = nullptr;
};

} // namespace parlour::ui
