#pragma once

#include <CLI/CLI.hpp>

#include <filesystem>

/// The command line speaks UTF-8 on every system.
namespace parlour {

/// Gives the arguments to parse in place of `argv`. It must be called before any subcommand is added.
char** prepare_console(CLI::App& app, char** argv);

std::filesystem::path path_named(const std::string& name);
std::string shown_name(const std::filesystem::path& path);

} // namespace parlour
