#pragma once

#include "host/demonstration.hpp"
#include "host/press_guard.hpp"
#include "host/scheduler.hpp"
#include "party/evening/standings.hpp"
#include "party/game_entry.hpp"
#include "party/party.hpp"

namespace parlour::host {

template <class Kind>
class Watch;

/// Owns what is in play. It alone takes commands, ticks, saves, scores, seats people and starts the next
/// game.
class GameHost {
public:
    GameHost(party::Party& party, std::span<const GameEntry> games, Scheduler& scheduler,
             std::function<Seed()> seeds);
    GameHost(const GameHost&) = delete;
    GameHost& operator=(const GameHost&) = delete;
    ~GameHost() = default;

    /// Something else is in play, or nothing.
    std::function<void()> on_begin = [] {};
    std::function<void(const party::Change&)> on_change = [](const party::Change&) {};

    party::Party& party() const { return party_; }
    Seed fresh_seed() const { return seeds_(); }
    /// Tells each activity from the one before.
    int activities_begun() const { return activities_begun_; }
    /// Null at the menu, and in the workshop.
    const party::Activity* activity() const { return activity_.get(); }
    /// What the room looks at: that, or a demonstration's table in front of it.
    const party::Activity* shown() const { return demonstration_ ? &demonstration_->table() : activity(); }
    template <class Kind>
    bool has() const {
        return dynamic_cast<const Kind*>(shown()) != nullptr;
    }
    /// What is shown must be of that kind.
    template <class Kind>
    Watch<Kind> watch() {
        if (demonstration_) {
            return {*this, {demonstration_, &dynamic_cast<Kind&>(demonstration_->table())}};
        }
        return {*this, {activity_, &dynamic_cast<Kind&>(*activity_)}};
    }

    /// The menu's Play: the game's round in progress, or else an ordinary new one.
    void play(std::string_view game);
    /// Whether that would continue something.
    bool continues(std::string_view game);
    /// For the command line: whatever was last left open of the game. A seed starts one by the default rules.
    void launch(std::string_view game, std::optional<Seed> seed = {});
    /// Another game, by way of its set-up page if it has one. In a party night it takes this one's place.
    void start_anew(std::string_view game);
    /// Throws a Fault if the record does not replay, and is then as it was.
    void open(const Record& record) { begin(party_.open(record)); }
    /// `instead_of` is the party night's round whose place it takes.
    void begin(std::unique_ptr<party::Activity> activity, const std::string& instead_of = {});
    /// From an ending, a set-up page, a demonstration or the programme to what follows it. Says whether it
    /// went.
    bool go_on();
    /// The same from a finished round, with another guest at the laptop.
    void pass_laptop(party::GuestId guest);
    /// To the programme if the game is a party night's, and otherwise to nothing.
    void leave();
    /// Puts away whatever is in play, without a word to the watchers.
    void close();

    void sit(party::GuestId guest, std::size_t seat, party::GuestId instead_of = party::GuestId::nobody);
    void stand(party::GuestId guest);
    /// Whether join() would give the guest a seat, or a place in a party night.
    bool can_join(party::GuestId guest) const;
    void join(party::GuestId guest);
    /// Takes the guest out of what is in play, and out of a party night.
    void dismiss(party::GuestId guest);
    const party::Attend& attendance() const { return attendance_; }
    /// In that, a game controller counts as a phone. Here it does not.
    const party::Attend& real_phones() const { return phones_; }
    void attend(party::Attend phones);
    /// To a table, a game controller is a phone that is there.
    void attend_controllers(std::vector<party::GuestId> guests);
    void change_phone(party::GuestId guest) { tell(party::NewPhone{guest}); }
    /// The alarm for phones that fall silent, at a time on the steady clock.
    void watch_phones(std::optional<party::Instant::Span> due, Scheduler::Callback look);
    void pause() { tell(party::Pause{}); }
    /// A guest's name, or a preference, is no longer what was saved and shown.
    void refresh() { settle({}); }

    /// Something has changed that a screen reads only when it opens.
    void show_anew() const { on_begin(); }

    /// A result has come into view, which presses that were meant for the game must not skip.
    void hold_presses();
    void release_presses() { guard_.drop(); }
    bool holds_presses() const { return guard_.time_left(party_.now()).has_value(); }
    bool swallows_press() { return guard_.swallows_press(party_.now()); }

    /// Null unless one is being shown.
    const Demonstration* demonstration() const { return demonstration_.get(); }
    bool can_demonstrate(std::string_view game) const;
    /// Shows it now, and then whatever is in play again.
    void demonstrate(std::string_view game);

    /// Whether what is in play is a game of the programme.
    bool is_party_night() const;
    std::vector<party::ProgrammeGame> programme_games() const;
    /// The programme or, if there is none, the page on which one is planned.
    void open_party_night();
    void start_evening(const party::Evening& plan, bool keep_scores);

    /// Between two games. What goes on from there comes back to the programme.
    void reopen_lobby();
    void replan(party::Evening::Wishes wishes);
    void set_needs(party::GuestId guest, const party::Needs& needs);
    void swap_teams(party::GuestId one, party::GuestId other);
    /// Tonight's, which never go below zero.
    void correct_points(party::GuestId guest, int by);
    void skip_game();
    /// In a tournament. Says whether the bet was taken.
    bool back_team(party::GuestId guest, std::size_t side);
    void finish_evening();

private:
    template <class Kind>
    friend class Watch;

    const GameEntry* find(std::string_view game) const;
    party::Table* table() const { return dynamic_cast<party::Table*>(activity_.get()); }
    void start_fixture();
    /// Brings a party night's game up to date with who has come to the party, and who has left it.
    void seat_the_evening();
    /// If what is in play is a tournament's final, and some of it has been seen.
    void close_bets();
    void count_attendance();
    /// Puts a demonstration in front of a game's first play of the evening, and then lets that start
    /// unhurried.
    void teach();
    void start_demonstration(std::string_view game);
    void play_demonstration();
    void end_demonstration();
    void tell(const party::HostCommand& command);
    /// Saves, asks for the work and the alarm that are now needed, and tells the watchers.
    void settle(const party::Change& change);
    void start_job();
    void await_verdict();
    void set_alarm();
    void ring();

    party::Party& party_;
    std::span<const GameEntry> games_;
    Scheduler& scheduler_;
    std::function<Seed()> seeds_;
    std::shared_ptr<party::Activity> activity_;
    std::shared_ptr<Demonstration> demonstration_;
    bool demonstration_was_asked_for_ = false;
    /// The party night's round whose place the game that is being set up will take.
    std::string replacing_;
    party::Standings standings_before_game_;
    int activities_begun_ = 0;
    party::Attend phones_;
    std::vector<party::GuestId> controllers_;
    /// Of both.
    party::Attend attendance_;
    std::optional<party::Instant::Span> phones_due_;
    Scheduler::Callback look_at_phones_;
    PressGuard guard_;
    /// As it was when the alarm was set.
    bool was_holding_ = false;
    std::optional<party::Instant::Span> tick_due_;
    /// Of the last job, and its answer once it is there.
    std::string subject_;
    std::optional<party::Answer> answer_;
};

/// A screen's hold on an activity. It can always be read, but takes commands only while that is in play.
template <class Kind>
class Watch {
public:
    Watch(GameHost& host, std::shared_ptr<Kind> activity) : host_(&host), activity_(std::move(activity)) {}

    const Kind* operator->() const { return activity_.get(); }
    const Kind& operator*() const { return *activity_; }
    bool is_in_play() const { return host_->activity() == activity_.get() && !host_->demonstration_; }

    auto view(party::GuestId guest = party::GuestId::nobody) const {
        return activity_->view(guest, host_->party_.now());
    }
    /// Says whether anything has changed.
    template <class Command>
    bool send(const Command& command, party::GuestId guest = party::GuestId::nobody) const {
        // A copy, as a watcher may answer by dropping this.
        const Watch self = *this;
        if (!is_in_play()) {
            return false;
        }
        host_->await_verdict();
        const party::Change change = self.activity_->change(guest, command, self.host_->party_.now());
        self.host_->settle(change);
        return change.made;
    }

private:
    GameHost* host_;
    std::shared_ptr<Kind> activity_;
};

} // namespace parlour::host
