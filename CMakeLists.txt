cmake_minimum_required(VERSION 3.22)
project(Parlour VERSION 0.1.0 DESCRIPTION "Party games on one laptop" LANGUAGES CXX)

option(PARLOUR_APP "Build the Qt app, and not only the rules and parlour-cli" ON)
option(PARLOUR_TESTS "Build the tests and the benchmark" ON)
option(PARLOUR_WERROR "Treat warnings as errors" OFF)
option(PARLOUR_TIDY "Configure only for clang-tidy" OFF)
option(PARLOUR_SANITIZE "Build with ASan and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_INSTALL_DOCDIR share/doc/parlour)
include(GNUInstallDirs)
# Modules are looked for in ../lib/parlour from the program, whether it is built or installed.
if(APPLE)
    set(PARLOUR_MODULE_FOLDER parlour.app/Contents/lib/parlour)
else()
    set(PARLOUR_MODULE_FOLDER lib/parlour)
endif()
include(cmake/Compiler.cmake)
include(cmake/Data.cmake)

add_subdirectory(src)
if(PARLOUR_APP)
    add_subdirectory(ui)
endif()
if(PARLOUR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/Package.cmake)
