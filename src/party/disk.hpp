#pragma once

#include <optional>
#include <string>
#include <vector>

namespace parlour::party {

/// A folder of files, named by their paths below it.
class Disk {
public:
    /// Why something could not be done, in the system's words, or nothing if it was.
    using Failure = std::optional<std::string>;

    virtual ~Disk() = default;

    virtual bool exists(const std::string& name) const = 0;
    /// Throws a Fault if it cannot be read.
    virtual std::string read(const std::string& name) const = 0;
    /// The files in a folder, without the folder's name.
    virtual std::vector<std::string> list(const std::string& folder) const = 0;

    /// Replaces a file in one step that outlasts a power cut. Only its owner can read a secret one.
    virtual Failure write(const std::string& name, std::string_view text, bool secret) = 0;
    virtual Failure rename(const std::string& name, const std::string& new_name) = 0;
    virtual Failure remove(const std::string& name) = 0;
};

} // namespace parlour::party
