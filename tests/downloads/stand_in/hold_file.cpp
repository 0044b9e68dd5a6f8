// Stands in for a virus scanner: `hold-file FILE MILLISECONDS` keeps the file from being replaced for that
// long, from the moment that it reads a line.

#include <windows.h>

#include <cstdio>
#include <cwchar>

int wmain(int count, wchar_t** arguments) {
    if (count != 3 || CreateFileW(arguments[1], GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0,
                                  nullptr) == INVALID_HANDLE_VALUE) {
        return 2;
    }
    std::puts("holding");
    std::fflush(stdout);
    std::getchar();
    Sleep(std::wcstoul(arguments[2], nullptr, 10));
    return 0;
}
