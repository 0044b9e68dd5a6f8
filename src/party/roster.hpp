#pragma once

#include "party/guest.hpp"

#include <map>
#include <unordered_map>

namespace parlour::party {

inline constexpr int avatar_count = 48;

/// What a guest needs to join in. It goes with them into every game.
struct Needs {
    /// Empty is their phone's, or else the laptop's.
    std::string language;
    /// They cannot read yet.
    bool pictures = false;
    /// Who is to be in their team.
    GuestId plays_with = GuestId::nobody;

    std::string language_or(const std::string& usual) const { return language.empty() ? usual : language; }
    /// Takes from another account of the same person whatever this one does not say.
    void fill_from(const Needs& other) {
        language = language_or(other.language);
        pictures = pictures || other.pictures;
        plays_with = plays_with == GuestId::nobody ? other.plays_with : plays_with;
    }
    bool operator==(const Needs&) const = default;
};

struct Guest {
    GuestId id = GuestId::nobody;
    std::string name;
    int avatar = 0;
    /// When last added, picked or seen to play, in seconds since 1970.
    std::int64_t seen = 0;
    /// Who this turned out to be. The entry stays, because saves and results hold its id.
    GuestId merged_into = GuestId::nobody;
    bool removed = false;
    Needs needs = {};

    bool listed() const { return !removed && merged_into == GuestId::nobody; }
};

/// The one list of guests. No two listed guests have the same name.
class Roster {
public:
    static constexpr std::size_t most_guests = 5'000;

    /// Who an id stands for now, following merges. Null if that is nobody on the list.
    const Guest* find(GuestId id) const;
    const Guest* find_name(std::string_view name) const;
    /// Whether it has an entry for that id, listed or not.
    bool knows(GuestId id) const { return by_id_.contains(id); }
    /// The id of find(), or nobody.
    GuestId listed_id(GuestId id) const;
    /// The same for several: each once, and without nobody.
    std::vector<GuestId> listed_ids(const std::vector<GuestId>& ids) const;
    /// Whether both stand for the same person, listed or not.
    bool same(GuestId one, GuestId other) const { return follow(one) == follow(other); }
    /// Empty for anyone who is not listed.
    std::string name_of(GuestId id) const;
    GuestMention mention(GuestId id) const { return {follow(id), name_of(id)}; }

    /// The most recently seen first.
    std::vector<const Guest*> listed() const;
    bool is_present(GuestId id, Instant now) const;
    /// Those seen this evening, in the order in which they were first added.
    std::vector<GuestId> present(Instant now) const;

    /// The guest of that name, added if need be. It is nobody if the name is empty or the list is full.
    GuestId add(std::string_view name, GuestId new_id = fresh_guest_id());
    /// The guest that a file means, who is added if this roster has never known them.
    GuestId resolve(const GuestMention& mention);
    void see(GuestId id, Instant now);
    void set_avatar(GuestId id, int avatar);
    /// With those of any entry that was merged into theirs. Their partner is listed, or nobody.
    Needs needs_of(GuestId id) const;
    void set_needs(GuestId id, const Needs& needs);
    /// Changes a name that is still being typed. An empty one takes the guest off the list again.
    void retype(GuestId id, std::string_view name);

    /// These three can be undone. Renaming to another guest's name merges with that guest.
    void rename(GuestId id, std::string_view name);
    void merge(GuestId from, GuestId into);
    void remove(GuestId id);
    /// A merge by a phone, which the list's own undo knows nothing of. Gives the entry for restore() to undo
    /// it.
    Guest absorb(GuestId from, GuestId into);
    bool can_undo() const { return !undo_.empty(); }
    void undo();

    /// All entries, merged and removed ones too, for the file.
    const std::vector<Guest>& entries() const { return guests_; }
    void restore(Guest guest);
    /// Goes up with every change.
    std::uint64_t revision() const { return revision_; }

private:
    GuestId follow(GuestId id) const;
    int freest_avatar() const;
    /// Replaces the entry with that id, or adds it, and keeps the names' index true.
    void put(Guest guest);
    void put_undoably(Guest guest);

    std::vector<Guest> guests_;
    std::unordered_map<GuestId, std::size_t> by_id_;
    std::map<std::string, GuestId, std::less<>> by_name_;
    std::vector<Guest> undo_;
    std::uint64_t revision_ = 0;
};

} // namespace parlour::party
