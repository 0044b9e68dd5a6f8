#pragma once

#include "ui/kit/text_field.hpp"
#include "ui/workshop/workshop_navigator.hpp"

#include <QTimer>

namespace parlour::ui {

/// What all editors share: the name, undo and redo, keeping every change, and the ways out.
class EditorScreen : public PartyScreen {
    Q_OBJECT

public:
    EditorScreen(App& app, WorkshopNavigator& workshop, std::shared_ptr<Draft> draft);

    void leave() override;
    bool take_dropped(const QString& path) override { return editor_->take_dropped(path); }

    bool take_list(const BroughtList& list) override { return editor_->take_list(list); }
    bool edits_lists() const override { return tools_.preview_list != nullptr; }

protected:
    bool event(QEvent* event) override;

private:
    void change(const Json& part, const QString& run);
    void amend(const std::function<void(Json&)>& edit, const QString& run);
    void keep();
    /// Undoes or redoes.
    void travel(std::vector<std::string>& from, std::vector<std::string>& to);
    void present();
    void enable_links();
    /// Does the deed if the file breaks no rule, and otherwise says which.
    Callback if_sound(Callback deed);
    void export_work();
    void ask_to_delete();

    WorkshopNavigator& workshop_;
    std::shared_ptr<Draft> draft_;
    WorkshopFile& work_;
    const GameListing& game_;
    WorkshopTools tools_;
    QString run_;
    /// A large file is not written for every key. It runs from the first that is unsaved.
    QTimer keep_soon_;
    bool is_large_ = false;
    Editor* editor_;
    TextField* name_;
    Button* undo_;
    Button* redo_;
    Button* delete_;
};

} // namespace parlour::ui
