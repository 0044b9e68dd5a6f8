add_library(parlour_platform STATIC modules.cpp)
parlour_expose(parlour_platform "${PROJECT_SOURCE_DIR}" ui/platform)
target_link_libraries(parlour_platform PUBLIC Qt6::Gui)
set_target_properties(parlour_platform PROPERTIES AUTOMOC OFF)

if(NOT UNIX OR APPLE)
    target_sources(parlour_platform PRIVATE other.cpp)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS DBus)
# Qt gives a window's Wayland surface only through a private header.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(DESKTOP REQUIRED IMPORTED_TARGET GLOBAL xcb xcb-screensaver xkbcommon xkbcommon-x11 wayland-client)
pkg_get_variable(protocols wayland-protocols pkgdatadir)
find_program(WAYLAND_SCANNER wayland-scanner REQUIRED)

# Made while configuring, so that clang-tidy finds the header without a build.
set(protocol "${protocols}/unstable/idle-inhibit/idle-inhibit-unstable-v1.xml")
foreach(part IN ITEMS "client-header;h" "private-code;c")
    list(POP_BACK part suffix)
    set(made "${CMAKE_CURRENT_BINARY_DIR}/idle-inhibit.${suffix}")
    execute_process(COMMAND "${WAYLAND_SCANNER}" ${part} "${protocol}" "${made}.new" COMMAND_ERROR_IS_FATAL ANY)
    configure_file("${made}.new" "${made}" COPYONLY)
endforeach()

parlour_sources(sources linux)
target_sources(parlour_platform PRIVATE ${sources} "${CMAKE_CURRENT_BINARY_DIR}/idle-inhibit.c")
target_include_directories(parlour_platform SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(parlour_platform PRIVATE Qt6::DBus Qt6::GuiPrivate PkgConfig::DESKTOP)
