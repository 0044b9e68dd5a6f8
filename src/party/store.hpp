#pragma once

#include "engine/fault.hpp"
#include "party/disk.hpp"

#include <map>
#include <set>

namespace parlour::party {

struct Trouble {
    enum Kind : std::uint8_t {
        /// `file` could not be used, and is kept as `kept_as`.
        set_aside,
        /// It could not be used or moved, and will not be written over.
        left_alone,
        /// Saving has begun to fail.
        cannot_save,
    };

    Kind kind;
    std::string file;
    Cause cause;
    std::string kept_as = {};
};

/// The files that Parlour keeps for itself. What the disk does not take is held, read back as if it had
/// been, and tried again. Nothing here throws: trouble is reported, and play goes on.
class Store {
public:
    struct Care {
        /// It can be made again, so it is not worth a question on quitting.
        bool minor = false;
        bool secret = false;
        /// It waits for the files whose names start so, because it replaces what they are copies of.
        std::string after;
    };
    struct Unsaved {
        std::string text;
        Care care;
    };

    explicit Store(Disk& disk) : disk_(disk) {}

    std::function<void(const Trouble&)> on_trouble = [](const Trouble&) {};
    /// What is unsaved may have changed.
    std::function<void()> on_change = [] {};

    bool exists(const std::string& name) const;
    /// Hands a file's text to `parse`, if there is such a file. If that throws a Fault, the file is set
    /// aside.
    void read(const std::string& name, const std::function<void(std::string_view)>& parse);
    /// The names of the JSON files in a folder, without their suffix.
    std::set<std::string> stems_in(const std::string& folder) const;

    void write(const std::string& name, std::string text, Care care);
    void write(const std::string& name, std::string text) { write(name, std::move(text), {}); }
    /// The file goes only once all that was written is on the disk, as that may be its replacement.
    void remove(const std::string& name);
    void retry();
    /// Leaves the disk alone until all of those writes and removals have been asked for.
    void together(const std::function<void()>& changes);

    /// Whether all that matters is on the disk.
    bool is_saved() const;
    bool is_saved(const std::string& name) const { return !unsaved_.contains(name); }
    /// Whether trying again could change anything.
    bool awaits_retry() const { return !unsaved_.empty() || !removed_.empty(); }
    const std::map<std::string, Unsaved>& unsaved() const { return unsaved_; }

private:
    std::optional<Cause> try_to_write(const std::string& name, const Unsaved& file);
    void set_aside(const std::string& name, const Cause& cause);

    Disk& disk_;
    std::map<std::string, Unsaved> unsaved_;
    std::set<std::string> removed_;
    /// Unusable files that could not be set aside, and why they are unusable.
    std::map<std::string, Cause> protected_;
    bool failing_ = false;
    bool gathering_ = false;
};

} // namespace parlour::party
