# A client of the real accessibility bus, so it needs an X server and a session bus of its own.
find_package(PkgConfig)
if(PkgConfig_FOUND)
    pkg_check_modules(ATSPI IMPORTED_TARGET atspi-2 gobject-2.0)
endif()
if(NOT ATSPI_FOUND)
    message(WARNING "libatspi was not found, so the screen reader test is left out")
    return()
endif()

add_executable(screen-reader-tests screen_reader_test.cpp)
target_link_libraries(screen-reader-tests PRIVATE parlour_test_support Qt6::Core PkgConfig::ATSPI)
target_compile_definitions(screen-reader-tests PRIVATE QT_NO_KEYWORDS PARLOUR_APP_PATH="$<TARGET_FILE:parlour>")
add_dependencies(screen-reader-tests parlour)
add_test(NAME "A screen reader plays through AT-SPI"
         COMMAND xvfb-run --auto-servernum dbus-run-session -- $<TARGET_FILE:screen-reader-tests>)
set_tests_properties("A screen reader plays through AT-SPI" PROPERTIES TIMEOUT 300
                     ENVIRONMENT "XDG_RUNTIME_DIR=${CMAKE_CURRENT_BINARY_DIR};GSETTINGS_BACKEND=memory")
