#pragma once

#include "ui/phones/room.hpp"
#include "ui/shell/stage_view.hpp"
#include "ui/shell/storage.hpp"
#include "ui/shell/workshop/workshop_host.hpp"
#include "ui/table/game_listing.hpp"

class QFileDialog;

namespace parlour::ui {

/// Parlour's one window. It shows one screen at a time, and is that screen's way to the disk.
class Window : public StageView, public WorkshopHost {
    Q_OBJECT

public:
    explicit Window(const QString& data_folder);
    ~Window() override;

    Screen& current() const { return *screen_; }

    /// Carries on with the game's unfinished round, or starts one. A seed always starts one, by the default
    /// rules.
    void play(const GameListing& game, std::optional<Seed> seed = {});
    /// Opens a record. If it is refused, says why and leaves the screen as it was.
    void open_file(const QString& path);

    /// Serves the phone page there, and gives the URL that joins. Throws a Fault.
    QString serve_phones(const QString& address, quint16 port);

    Settings& settings() override { return settings_; }
    Speaker& speaker() override { return speaker_; }
    Seed fresh_seed() override;
    const Statistics& statistics() override { return tallies(); }
    void show_statistics() override;
    void show_settings() override { open_settings(0); }
    void show_phones() override;
    void refresh_phones() override;
    void autosave(const Record& record) override;
    void ask_to_save(const Record& record) override;
    void ask_to_open() override;
    void show_menu() override;
    bool is_trying_out() const override { return tried_out_.has_value(); }
    void leave_game() override;
    void resume(const Record& record) override;
    void start_anew(std::string_view game) override;
    void show_workshop() override;
    std::vector<Work> own_works(std::string_view game) override;
    Shelf& shelf() override { return shelf_; }
    void edit(const Work& work) override;
    void try_out(const Work& work) override;
    void ask_to_import() override;
    void ask_to_write(const QString& name, const QString& suffix,
                      std::function<std::string()> contents) override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* /*event*/) override {}
    void dropEvent(QDropEvent* event) override;

private:
    Settings load_settings();
    void open_settings(int focused_row);
    void follow_screen();
    Statistics& tallies();
    std::unique_ptr<phones::Room> make_room();
    void credit(const Record& record, const Outcome& outcome);
    const Record* saved_round(const GameListing& game);
    void present(const std::function<std::unique_ptr<Screen>()>& make);
    void notify(const QString& message);
    QFileDialog* file_dialog(const QString& title, const QString& patterns);
    void import_file(const QString& path);

    std::unique_ptr<Screen> screen_;
    /// Notices that wait for the next screen.
    QStringList pending_notices_;
    Storage storage_;
    Shelf shelf_{storage_};
    Settings settings_;
    Speaker speaker_{settings_};
    /// Each game's latest round, so that it can be continued even if the disk took nothing.
    std::map<std::string, Record, std::less<>> rounds_;
    std::string_view last_game_;
    std::optional<Work> tried_out_;
    /// Read when first needed.
    std::optional<Statistics> statistics_;
    /// Null while phones are off.
    std::unique_ptr<phones::Room> room_;
};

} // namespace parlour::ui
