#include "ui/workshop/editor_screen.hpp"

#include "ui/kit/question_sheet.hpp"
#include "ui/workshop/print_sheet.hpp"
#include "ui/workshop/workshop_store.hpp"

#include "ui/platform/platform.hpp"
#include <QKeyEvent>

namespace parlour::ui {
namespace {

constexpr std::size_t undo_steps = 200;
constexpr std::size_t large_file_bytes = 64'000;
/// It leaves time for the writing within a second.
constexpr std::chrono::milliseconds longest_unsaved{700};

} // namespace

EditorScreen::EditorScreen(App& app, WorkshopNavigator& workshop, std::shared_ptr<Draft> draft)
    : PartyScreen(app), workshop_(workshop), draft_(std::move(draft)), work_(draft_->file),
      game_(app.workshop.maker_of(work_.json)), tools_(game_.tools()),
      editor_(tools_.editor(*this, [this](const Json& part, const QString& run) { change(part, run); })),
      name_(new TextField(work_.name(), tr("Name"), longest_file_name,
                          [this](const QString& text) { change({{"name", text.toStdString()}}, "name"); })),
      undo_(link(tr("Undo"), shortcut::undo, [this] { travel(draft_->past, draft_->future); })),
      redo_(link(tr("Redo"), shortcut::redo, [this] { travel(draft_->future, draft_->past); })),
      delete_(link(tr("Delete"), shortcut::discard, [this] { ask_to_delete(); })) {
    name_->setObjectName("name");
    editor_->amend = [this](const std::function<void(Json&)>& edit, const QString& run) { amend(edit, run); };
    keep_soon_.setSingleShot(true);
    keep_soon_.callOnTimeout(this, &EditorScreen::keep);
    auto* play = new Button(Button::brass, tr("Play it"), shortcut::next,
                            if_sound([this] { workshop_.try_out(draft_); }));
    const Box subject = editor_->subject();
    const Box controls = editor_->controls();
    lay_under_bar(link(tr("Back"), shortcut::back, [this] { workshop_.show_workshop(); }), game_.title,
                  {undo_, redo_, delete_,
                   link(tr("Export"), shortcut::export_file, if_sound([this] { export_work(); })),
                   link(tr("Print"), shortcut::print, if_sound([this] { open<PrintSheet>(game_, work_); }))},
                  by_width(row({subject.fill(2),
                                column({name_, controls.fill(), play}).fill().at_least(430 * text_scale())})
                               .spaced(20),
                           column({subject.fill(), name_, controls, play})));
    present();
}

bool EditorScreen::event(QEvent* event) {
    const auto* key =
        event->type() == QEvent::KeyPress && sheet() == nullptr ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && key->matches(QKeySequence::Undo)) {
        travel(draft_->past, draft_->future);
    } else if (key != nullptr && key->matches(QKeySequence::Redo)) {
        travel(draft_->future, draft_->past);
    } else {
        return PartyScreen::event(event);
    }
    return true;
}

void EditorScreen::change(const Json& part, const QString& run) {
    for (const auto& [key, value] : part.items()) {
        if (!work_.json.contains(key) || work_.json[key] != value) {
            amend([&part](Json& file) { file.update(part); }, run);
            return;
        }
    }
}

void EditorScreen::amend(const std::function<void(Json&)>& edit, const QString& run) {
    if (const QString last = std::exchange(run_, run); run.isEmpty() || run != last) {
        std::vector<std::string>& past = draft_->past;
        past.erase(past.begin(), past.begin() + (past.size() >= undo_steps ? 1 : 0));
        past.push_back(work_.json.dump());
        is_large_ = past.back().size() > large_file_bytes;
    }
    draft_->future.clear();
    const QString name = work_.name();
    edit(work_.json);
    // A built-in work stays as it is, and its first change makes a copy.
    if (work_.id.isEmpty() && work_.name() == name && name != tools_.first_name) {
        work_.json["name"] = tr("%1, changed").arg(name).toStdString();
        name_->set_text(work_.name());
    }
    work_.json.erase("set");
    if (!is_large_ || run.isEmpty() || work_.id.isEmpty()) {
        keep();
    } else if (!keep_soon_.isActive()) {
        keep_soon_.start(longest_unsaved);
    }
    enable_links();
}

void EditorScreen::keep() {
    keep_soon_.stop();
    app().workshop.keep(work_);
}

void EditorScreen::leave() {
    if (keep_soon_.isActive()) {
        keep();
    }
    PartyScreen::leave();
}

void EditorScreen::travel(std::vector<std::string>& from, std::vector<std::string>& to) {
    if (from.empty()) {
        return;
    }
    to.push_back(work_.json.dump());
    work_.json = Json::parse(from.back());
    from.pop_back();
    run_.clear();
    keep();
    present();
}

void EditorScreen::present() {
    editor_->present(work_.json);
    name_->set_text(work_.name());
    enable_links();
}

void EditorScreen::enable_links() {
    undo_->setEnabled(!draft_->past.empty());
    redo_->setEnabled(!draft_->future.empty());
    delete_->setEnabled(!work_.id.isEmpty());
}

Callback EditorScreen::if_sound(Callback deed) {
    return [this, deed = std::move(deed)] {
        const QString flaw = editor_->flaw();
        flaw.isEmpty() ? deed() : notify(flaw);
    };
}

void EditorScreen::export_work() {
    Json file = work_.json;
    file.erase("set");
    file["format"] = current_format;
    const Callback as_json = [this, file] {
        app().files.ask_to_write(work_.name(), "json", [file] { return file.dump(1) + '\n'; });
    };
    const std::optional<std::string> table =
        tools_.as_csv == nullptr ? std::nullopt : tools_.as_csv(file, platform::list_separator());
    if (!table) {
        if (tools_.as_csv != nullptr) {
            notify(tr("CSV cannot hold pictures, so this deck is exported as JSON."), Notice::good_news);
        }
        as_json();
        return;
    }
    const Callback as_csv = [this, text = *table] {
        app().files.ask_to_write(work_.name(), "csv", [text] { return text; });
    };
    open<QuestionSheet>(tr("Export"), tr("CSV opens in any spreadsheet. Parlour reads both kinds of file."),
                        QuestionSheet::Answers{{tr("As CSV"), shortcut::next, as_csv},
                                               {tr("As JSON"), shortcut::as_json, as_json}});
}

void EditorScreen::ask_to_delete() {
    const Callback discard = [this] {
        keep_soon_.stop();
        app().workshop.discard(work_.id);
        workshop_.show_workshop();
    };
    open<QuestionSheet>(
        tr("Delete"),
        tr("Delete “%1” for good? Saved games that use it stay as they are.").arg(shown_name(work_)),
        QuestionSheet::Answers{{tr("Keep it"), shortcut::next, [this] { close_sheet(); }},
                               {tr("Delete it"), shortcut::yes, discard}});
}

} // namespace parlour::ui
