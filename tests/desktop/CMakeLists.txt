find_package(Qt6 REQUIRED COMPONENTS DBus)
parlour_sources(sources .)
add_executable(desktop-tests ${sources})
parlour_expose(desktop-tests "${PROJECT_SOURCE_DIR}" tests/desktop)
target_link_libraries(desktop-tests PRIVATE parlour_test_support parlour_rig Qt6::DBus PkgConfig::DESKTOP)
target_compile_definitions(desktop-tests PRIVATE PARLOUR_APP_PATH="$<TARGET_FILE:parlour>"
    PARLOUR_UI_TESTS="$<TARGET_FILE:ui-tests>" PARLOUR_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(desktop-tests parlour ui-tests)
# They need the programs that `./run test desktop` installs, so plain ctest leaves them out.
if(PARLOUR_DESKTOP_TESTS)
    catch_discover_tests(desktop-tests TEST_SPEC ~[orca] PROPERTIES TIMEOUT 300 LABELS desktop)
    # A user can run only one Orca at a time.
    catch_discover_tests(desktop-tests TEST_SPEC [orca] PROPERTIES TIMEOUT 300 LABELS desktop RESOURCE_LOCK orca)
endif()
