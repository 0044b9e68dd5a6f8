#include "cli/console.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

namespace parlour {

char** prepare_console(CLI::App& app, char** argv) {
    // Or on Windows a path that starts with a slash would be taken for an option.
    app.allow_windows_style_options(false);
#ifdef _WIN32
    // The console outlives the program, so it gets its own code page back.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
    return app.ensure_utf8(argv);
#else
    return argv;
#endif
}

std::filesystem::path path_named(const std::string& name) {
    return std::u8string(name.begin(), name.end());
}

std::string shown_name(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

} // namespace parlour
