#include "party/store.hpp"

#include "engine/limits.hpp"

#include <algorithm>
#include <utility>

namespace parlour::party {

bool Store::exists(const std::string& name) const {
    return unsaved_.contains(name) ||
           (!removed_.contains(name) && !protected_.contains(name) && disk_.exists(name));
}

void Store::read(const std::string& name, const std::function<void(std::string_view)>& parse) {
    try {
        if (exists(name)) {
            parse(unsaved_.contains(name) ? std::string(unsaved_.at(name).text) : disk_.read(name));
        }
    } catch (const Fault& fault) {
        set_aside(name, fault.message());
    }
}

void Store::set_aside(const std::string& name, const Cause& cause) {
    std::string spare;
    for (int number = 1; spare.empty() || disk_.exists(spare); ++number) {
        spare = name + ".set-aside-" + std::to_string(number);
    }
    if (!disk_.rename(name, spare)) {
        protected_.erase(name);
        on_trouble({Trouble::set_aside, name, cause, spare});
    } else if (protected_.emplace(name, cause).second) {
        on_trouble({Trouble::left_alone, name, cause});
    }
}

std::set<std::string> Store::stems_in(const std::string& folder) const {
    constexpr std::string_view suffix = ".json";
    std::vector<std::string> files = disk_.list(folder);
    for (const auto& [name, file] : unsaved_) {
        if (name.starts_with(folder + '/')) {
            files.push_back(name.substr(folder.size() + 1));
        }
    }
    std::set<std::string> stems;
    for (const std::string& file : files) {
        const std::string name = std::string(folder).append("/").append(file);
        if (file.ends_with(suffix) &&
            (unsaved_.contains(name) || (!removed_.contains(name) && !protected_.contains(name)))) {
            stems.insert(file.substr(0, file.size() - suffix.size()));
        }
    }
    return stems;
}

void Store::write(const std::string& name, std::string text, Care care) {
    removed_.erase(name);
    unsaved_[name] = {std::move(text), std::move(care)};
    retry();
}

void Store::remove(const std::string& name) {
    unsaved_.erase(name);
    removed_.insert(name);
    retry();
}

std::optional<Cause> Store::try_to_write(const std::string& name, const Unsaved& file) {
    if (protected_.contains(name)) {
        set_aside(name, Cause(protected_.at(name)));
    }
    if (protected_.contains(name)) {
        return Cause::of("%1 could not be moved out of the way").with(name);
    }
    if (file.text.size() > limits::file_bytes) {
        return Cause::of("%1 would be larger than the limit of 16 MB").with(name);
    }
    const Disk::Failure failure = disk_.write(name, file.text, file.care.secret);
    return failure ? std::optional(Cause::verbatim(*failure)) : std::nullopt;
}

void Store::together(const std::function<void()>& changes) {
    const bool was_gathering = std::exchange(gathering_, true);
    try {
        changes();
    } catch (...) {
        gathering_ = was_gathering;
        throw;
    }
    gathering_ = was_gathering;
    retry();
}

void Store::retry() {
    if (gathering_) {
        return;
    }
    std::optional<Trouble> trouble;
    const auto must_wait = [this](const Unsaved& file) {
        return !file.care.after.empty() && std::ranges::any_of(unsaved_, [&](const auto& other) {
            return other.first.starts_with(file.care.after);
        });
    };
    for (const bool waited : {false, true}) {
        std::erase_if(unsaved_, [&](const auto& entry) {
            const auto& [name, file] = entry;
            if (file.care.after.empty() == waited || must_wait(file)) {
                return false;
            }
            const std::optional<Cause> failure = try_to_write(name, file);
            if (failure) {
                trouble = {Trouble::cannot_save, name, *failure};
            }
            return !failure;
        });
    }
    if (is_saved()) {
        std::erase_if(removed_,
                      [this](const std::string& name) { return !disk_.exists(name) || !disk_.remove(name); });
    }
    if (!std::exchange(failing_, trouble.has_value()) && trouble) {
        on_trouble(*trouble);
    }
    on_change();
}

bool Store::is_saved() const {
    return std::ranges::all_of(unsaved_, [](const auto& entry) { return entry.second.care.minor; });
}

} // namespace parlour::party
