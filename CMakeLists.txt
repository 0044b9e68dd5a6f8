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

include(GNUInstallDirs)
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

install(FILES LICENSE README.md data/shell/fonts/OFL.txt TYPE DOC)
