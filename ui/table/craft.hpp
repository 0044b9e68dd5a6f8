#pragma once

#include "engine/field.hpp"
#include "engine/json.hpp"
#include "ui/table/control.hpp"

namespace parlour::ui {

class Host;
class Printer;
class Screen;

/// A board or deck. `file` has the shape of its file, with a `name`.
struct Work {
    /// Names its file on the shelf. A built-in work has none.
    QString id;
    Json file = Json::object();

    QString name() const { return QString::fromStdString(value_or(file, "name", std::string())); }
};

inline constexpr int longest_work_name = 60;

Work built_in_work(const QString& name, Json contents);
/// Never empty, and safe inside a sentence.
QString shown_name(const Work& work);
/// A board's file as a record's `setup.board`.
Json board_in(const Work& work);

/// The part of the workshop that edits one kind of file. It keeps no history and saves nothing.
class Editor : public Item {
public:
    /// Takes the file after an edit. Edits in a row with the same `run`, if it is not empty, are undone as
    /// one.
    using Changed = std::function<void(const Json& file, const QString& run)>;

    /// Editors put their controls here, under the name and above "Play it".
    static constexpr QRectF panel{872, 146, 384, 544};

    explicit Editor(QGraphicsItem* parent) : Item(parent, {}) { draw_nothing(); }
    /// Shows a file that did not come from its own last edit.
    virtual void present(const Json& file) = 0;
    /// Why the file cannot be played or handed on as it is, or nothing.
    virtual QString flaw() const = 0;
};

/// What a game brings to the workshop. One that has nothing to make only prints.
struct Craft {
    /// The `kind` of its files.
    std::string_view kind;
    QString new_words;
    /// What a new one is called at first.
    QString first_name;
    Json (*blank)() = nullptr;
    std::vector<Work> (*built_in)() = nullptr;
    /// Throws a Fault unless an editor can show the file.
    void (*check_draft)(const Json& file) = nullptr;
    Editor* (*editor)(Screen& screen, Editor::Changed changed) = nullptr;
    void (*play)(Host& host, const Work& work) = nullptr;
    /// Everything but the rules.
    void (*print)(Printer& printer, const Json& file) = nullptr;
    std::string (*as_csv)(const Json& file) = nullptr;
};

} // namespace parlour::ui
