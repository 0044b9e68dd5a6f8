#pragma once

#include "ui/shell/workshop/workshop_host.hpp"
#include "ui/table/screen.hpp"

namespace parlour::ui {

/// What all editors share: the name, undo and redo, keeping every change, and the ways out.
class EditorScreen : public Screen {
    Q_OBJECT
public:
    EditorScreen(WorkshopHost& host, Work work);

protected:
    Link way_back() override;
    bool event(QEvent* event) override;

private:
    void change(const Json& part, const QString& run);
    /// Undoes or redoes.
    void travel(std::vector<std::string>& from, std::vector<std::string>& to);
    void present();
    void show_name();
    void enable_links();
    /// Does the deed if the work breaks no rule, and otherwise says which.
    Callback if_sound(Callback deed);
    void export_work();
    void ask_to_delete();

    WorkshopHost& workshop_;
    Work work_;
    const GameListing& game_;
    Craft craft_;
    /// Earlier and later files, as text because that is compact.
    std::vector<std::string> past_;
    std::vector<std::string> future_;
    QString run_;
    Editor* editor_;
    Group* name_;
    QList<Button*> links_;
};

} // namespace parlour::ui
