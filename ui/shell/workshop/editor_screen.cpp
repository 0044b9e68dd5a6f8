#include "ui/shell/workshop/editor_screen.hpp"

#include "ui/shell/workshop/print_sheet.hpp"
#include "ui/table/button.hpp"
#include "ui/table/text_field.hpp"

#include <QKeyEvent>

namespace parlour::ui {
namespace {

constexpr std::size_t undo_steps = 200;

/// A sentence, and a button for each answer. The first is the main one.
class QuestionSheet : public Sheet {
public:
    QuestionSheet(Screen& screen, const QString& title, const QString& question,
                  const std::vector<std::tuple<QString, int, Callback>>& answers)
        : Sheet(screen, title, {820, 320}) {
        new Label(page(), {margin, top, inner_width(), 120}, question, {26, theme::ink, false, top_left});
        for (const auto& [text, key, deed] : answers) {
            key == Qt::Key_Space ? add_main_button(text, deed) : add_foot_button(text, key, deed);
        }
    }
};

} // namespace

EditorScreen::EditorScreen(WorkshopHost& host, Work work)
    : Screen(host), workshop_(host), work_(std::move(work)), game_(maker_of(work_.file)),
      craft_(game_.craft()),
      editor_(craft_.editor(*this, [this](const Json& part, const QString& run) { change(part, run); })),
      name_(new Group(root())) {
    links_ =
        add_bar(game_.title,
                {{tr("Undo"), Qt::Key_Z, [this] { travel(past_, future_); }},
                 {tr("Redo"), Qt::Key_Y, [this] { travel(future_, past_); }},
                 {tr("Delete"), Qt::Key_D, [this] { ask_to_delete(); }},
                 {tr("Export"), Qt::Key_E, if_sound([this] { export_work(); })},
                 {tr("Print"), Qt::Key_P, if_sound([this] { open<PrintSheet>(workshop_, game_, work_); })}});
    new Button(root(), {872, 706, 384, 74}, Button::brass, tr("Play it"), Qt::Key_Space,
               if_sound([this] { workshop_.try_out(work_); }));
    present();
}

Screen::Link EditorScreen::way_back() {
    return {tr("Back"), Qt::Key_Escape, [this] { workshop_.show_workshop(); }};
}

bool EditorScreen::event(QEvent* event) {
    const auto* key =
        event->type() == QEvent::KeyPress && sheet() == nullptr ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && key->matches(QKeySequence::Undo)) {
        travel(past_, future_);
    } else if (key != nullptr && key->matches(QKeySequence::Redo)) {
        travel(future_, past_);
    } else {
        return Screen::event(event);
    }
    return true;
}

void EditorScreen::change(const Json& part, const QString& run) {
    Json changed = work_.file;
    changed.update(part);
    if (changed == work_.file) {
        return;
    }
    if (const QString last = std::exchange(run_, run); run.isEmpty() || run != last) {
        past_.erase(past_.begin(), past_.begin() + (past_.size() >= undo_steps ? 1 : 0));
        past_.push_back(work_.file.dump());
    }
    future_.clear();
    // A built-in work stays as it is, and its first change makes a copy.
    const bool copied = work_.id.isEmpty() && !part.contains("name") && work_.name() != craft_.first_name;
    work_.file = std::move(changed);
    if (copied) {
        work_.file["name"] = tr("%1, changed").arg(work_.name()).toStdString();
        show_name();
    }
    work_.file.erase("set");
    workshop_.shelf().keep(work_);
    enable_links();
}

void EditorScreen::travel(std::vector<std::string>& from, std::vector<std::string>& to) {
    if (from.empty()) {
        return;
    }
    to.push_back(work_.file.dump());
    work_.file = Json::parse(from.back());
    from.pop_back();
    run_.clear();
    workshop_.shelf().keep(work_);
    present();
}

void EditorScreen::present() {
    editor_->present(work_.file);
    show_name();
    enable_links();
}

void EditorScreen::show_name() {
    name_->clear();
    new TextField(name_, {872, 80, 384, 52}, work_.name(), tr("Name"), longest_work_name,
                  [this](const QString& text) { change({{"name", text.toStdString()}}, "name"); });
}

void EditorScreen::enable_links() {
    links_[0]->setEnabled(!past_.empty());
    links_[1]->setEnabled(!future_.empty());
    links_[2]->setEnabled(!work_.id.isEmpty());
}

Callback EditorScreen::if_sound(Callback deed) {
    return [this, deed = std::move(deed)] {
        const QString flaw = editor_->flaw();
        flaw.isEmpty() ? deed() : notify(flaw);
    };
}

void EditorScreen::export_work() {
    Json file = work_.file;
    file.erase("set");
    file["format"] = current_format;
    const Callback as_json = [this, file] {
        workshop_.ask_to_write(work_.name(), "json", [file] { return file.dump(1) + '\n'; });
    };
    const Callback as_csv = [this, file] {
        workshop_.ask_to_write(work_.name(), "csv", [file, write = craft_.as_csv] { return write(file); });
    };
    if (craft_.as_csv == nullptr) {
        as_json();
    } else {
        open<QuestionSheet>(tr("Export"),
                            tr("CSV opens in any spreadsheet. Parlour reads both kinds of file."),
                            std::vector<std::tuple<QString, int, Callback>>{
                                {tr("As CSV"), Qt::Key_Space, as_csv}, {tr("As JSON"), Qt::Key_J, as_json}});
    }
}

void EditorScreen::ask_to_delete() {
    const Callback discard = [this] {
        workshop_.shelf().discard(work_.id);
        workshop_.show_workshop();
    };
    open<QuestionSheet>(
        tr("Delete"),
        tr("Delete “%1” for good? Saved games that use it stay as they are.").arg(shown_name(work_)),
        std::vector<std::tuple<QString, int, Callback>>{
            {tr("Keep it"), Qt::Key_Space, [this] { close_sheet(); }},
            {tr("Delete it"), Qt::Key_Y, discard}});
}

} // namespace parlour::ui
