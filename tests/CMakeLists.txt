find_package(Catch2 REQUIRED)
list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
include(Catch)

# Tests spend their time in the libraries, so their own code is built for a quick build.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

add_library(parlour_test_support STATIC support/catch_main.cpp)
parlour_expose(parlour_test_support "${PROJECT_SOURCE_DIR}" tests/support)
target_link_libraries(parlour_test_support PUBLIC Catch2::Catch2 parlour_rules)
# Cross-compiled tests are run elsewhere, from the project's folder.
set(samples "$<IF:$<BOOL:${CMAKE_CROSSCOMPILING}>,tests,${CMAKE_CURRENT_SOURCE_DIR}>/samples")
target_compile_definitions(parlour_test_support PUBLIC PARLOUR_SAMPLES="${samples}")

parlour_sources(sources src)
add_executable(rules-tests ${sources})
target_link_libraries(rules-tests PRIVATE parlour_test_support)
add_dependencies(rules-tests parlour-readers)
target_precompile_headers(rules-tests PRIVATE <nlohmann/json.hpp> support/catch.hpp)
# The tests for Windows are run from Linux, by tests/downloads.
if(CMAKE_CROSSCOMPILING)
    add_executable(hold-file downloads/stand_in/hold_file.cpp)
    target_link_options(hold-file PRIVATE -municode -static)
    return()
endif()
catch_discover_tests(rules-tests TEST_SPEC ~[long] PROPERTIES TIMEOUT 300 LABELS rules)
# These play many games, which takes ten times as long under the sanitizers.
catch_discover_tests(rules-tests TEST_SPEC [long] PROPERTIES TIMEOUT 300 LABELS long-rules)

if(PARLOUR_APP)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Test WebSockets LinguistTools)
    parlour_sources(sources ui)
    add_executable(ui-tests ${sources})
    parlour_expose(ui-tests "${PROJECT_SOURCE_DIR}" tests/ui)
    target_link_libraries(ui-tests PRIVATE parlour_test_support parlour_shell Qt6::Test Qt6::WebSockets
                          parlour::sodium parlour::sdl)
    target_precompile_headers(ui-tests PRIVATE <QtWidgets> <QTest> <nlohmann/json.hpp> support/catch.hpp)
    target_compile_definitions(ui-tests PRIVATE QT_NO_KEYWORDS PARLOUR_APP_PATH="$<TARGET_FILE:parlour>"
                                                PARLOUR_CLI_PATH="$<TARGET_FILE:parlour-cli>")
    add_dependencies(ui-tests parlour parlour-cli)
    catch_discover_tests(ui-tests PROPERTIES TIMEOUT 300 )
    add_test(NAME "Every string is translated"
             COMMAND "${CMAKE_COMMAND}" -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> "-DCOPIES=${CMAKE_CURRENT_BINARY_DIR}/translations"
                     -P "${PROJECT_SOURCE_DIR}/cmake/Translations.cmake")
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        add_test(NAME "./run installs only what this system can give" COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run_test")
        add_subdirectory(rig)
        add_subdirectory(desktop)
        add_subdirectory(downloads)
        add_subdirectory(bench)
    endif()
endif()
