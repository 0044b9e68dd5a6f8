#pragma once

#include "engine/record.hpp"
#include "party/attendance.hpp"
#include "party/seating.hpp"

#include <any>
#include <atomic>
#include <functional>
#include <variant>

namespace parlour::party {

class Party;

/// Work for another thread.
struct Job {
    /// Jobs with one subject have one answer, so it is not worked out twice running.
    std::string subject;
    /// Owns all that it reads. It throws Cancelled once the flag is set, or a Fault if it cannot be done.
    std::function<std::any(const std::atomic_bool& cancelled)> run;
};

/// What the host itself tells an activity. Each goes only to those that have it among their commands.
struct Tick {
    bool operator==(const Tick&) const = default;
};
struct Pause {
    bool paused = true;
    bool operator==(const Pause&) const = default;
};

/// Of the job that it was waiting for. It is empty if that could not be done.
struct Answer {
    std::any value;
    bool operator==(const Answer& /*other*/) const { return false; }
};
using HostCommand = std::variant<Tick, Pause, Attend, NewPhone, Answer>;

/// A command that was given, and what came of it.
struct Change {
    /// There is something new to save, and to show on phones.
    bool made = true;
    /// The activity's own Step, or nothing if it was no command that changed it.
    std::any step = {};
};

/// How a phone comes to have a seat. With `none`, phones have no part.
enum class Admission : std::uint8_t { none, picks_a_seat, brings_a_seat };

/// What the room is doing: a game at its table, or getting ready for one. Only the host changes it.
class Activity {
public:
    Activity(std::string game, Seating seating) : seating_(std::move(seating)), game_(std::move(game)) {}
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;
    virtual ~Activity() = default;

    /// Empty between the games of a party night.
    const std::string& game() const { return game_; }

    /// Where guests sit down and stand up.
    virtual const Seating& seating() const { return seating_; }
    virtual Admission admission() const { return Admission::picks_a_seat; }
    virtual void sit(Party& /*party*/, GuestId guest, std::size_t seat, GuestId instead_of) {
        open_seating().sit(guest, seat, instead_of);
    }
    virtual void stand(GuestId guest) { open_seating().stand(guest); }
    /// Whether the guest could change seats, or names, without touching a game.
    virtual bool is_between_games(GuestId /*guest*/) const { return true; }
    /// Whether join() would give a latecomer a seat.
    virtual bool can_join() const { return false; }
    virtual void join(GuestId /*guest*/, Instant /*now*/) {}

    /// The host has put it in play.
    virtual void begin(Party& /*party*/) {}
    /// Keeps whatever has changed.
    virtual void store(Party& /*party*/) {}
    virtual Change take_from_host(const HostCommand& /*command*/, Instant /*now*/) { return {false}; }
    /// How soon it needs a Tick.
    virtual std::optional<Instant::Span> next_tick(Instant /*now*/) const { return std::nullopt; }
    /// The work whose Answer it is waiting for.
    virtual std::optional<Job> job() const { return std::nullopt; }
    /// The game that it leads to, if it leads to one now.
    virtual std::optional<Record> successor(Party& /*party*/, Seed /*seed*/) const { return std::nullopt; }

protected:
    virtual Seating& open_seating() { return seating_; }

    Seating seating_;

private:
    std::string game_;
};

/// An activity with commands of its own. Keys, clicks, phones and the clock all come in through take(). A
/// reply converts to whether anything has changed.
template <class Base, class OwnCommand, class OwnReply, class OwnView>
class Commanded : public Base {
public:
    using Command = OwnCommand;
    using Reply = OwnReply;
    using View = OwnView;
    using Base::Base;

    struct Step {
        GuestId guest;
        Command command;
        Reply reply;
    };

    /// `guest` is nobody for what is done at the laptop.
    virtual Reply take(GuestId guest, const Command& command, Instant now) = 0;
    /// All that a guest may know, as a value. Nobody's view is the laptop's, which the whole room can see.
    virtual View view(GuestId guest, Instant now) const = 0;

    Change change(GuestId guest, const Command& command, Instant now) {
        const Reply reply = take(guest, command, now);
        return {static_cast<bool>(reply), Step{guest, command, reply}};
    }
    Change take_from_host(const HostCommand& command, Instant now) final {
        const auto forward = [&]<class Own>(const Own& own) {
            if constexpr (std::is_convertible_v<Own, Command>) {
                return change(GuestId::nobody, own, now);
            }
            return Change{false};
        };
        return std::visit(forward, command);
    }
};

/// What a guest can do now. A table lists it once: it takes nothing else, and every front end shows this
/// list.
template <class Command>
struct Offers : std::vector<Command> {
    bool has(const Command& command) const { return std::ranges::find(*this, command) != this->end(); }
    void add(const Command& command, bool allowed = true) {
        if (allowed) {
            this->push_back(command);
        }
    }
};

} // namespace parlour::party
