find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg WebSockets LinguistTools)
if(NOT PARLOUR_TIDY)
    set(CMAKE_AUTOMOC ON)
    # No header is generated, so a target need not wait for those that it links.
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
endif()
add_compile_definitions(QT_NO_KEYWORDS)

# A library that the app loads when it is first needed. It may include from `folder`.
function(parlour_add_module name folder)
    add_library(${name} MODULE ${ARGN})
    parlour_expose(${name} "${PROJECT_SOURCE_DIR}" ${folder})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/parlour")
    install(TARGETS ${name} LIBRARY DESTINATION "${PARLOUR_MODULE_FOLDER}")
endfunction()

add_subdirectory(platform)
add_subdirectory(sound)

parlour_sources(sources table)
add_library(parlour_table STATIC ${sources})
parlour_expose(parlour_table "${PROJECT_SOURCE_DIR}" ui/table)
parlour_embed_art(parlour_table)
target_link_libraries(parlour_table PUBLIC parlour_engine parlour_platform parlour_sound Qt6::Widgets Qt6::Svg)
target_precompile_headers(parlour_table PRIVATE <QtWidgets> <nlohmann/json.hpp>)

# The phone server is the only part that links Qt's network libraries.
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
parlour_add_module(parlour-server ui/phones phones/server/server.cpp phones/http_request.cpp)
target_link_libraries(parlour-server PRIVATE Qt6::Gui Qt6::WebSockets "${QRCODEGEN_LIBRARY}")

parlour_sources(sources phones)
list(FILTER sources EXCLUDE REGEX "/phones/server/[^/]*$")
add_library(parlour_phones STATIC ${sources})
parlour_expose(parlour_phones "${PROJECT_SOURCE_DIR}" ui/phones)
file(GLOB page CONFIGURE_DEPENDS phones/page/*.html phones/page/*.css phones/page/*.js)
qt_add_resources(parlour_phones page PREFIX / BASE phones FILES ${page})
target_link_libraries(parlour_phones PUBLIC parlour_table)
target_precompile_headers(parlour_phones REUSE_FROM parlour_table)

parlour_sources(sources shell)
add_library(parlour_shell STATIC ${sources})
parlour_expose(parlour_shell "${PROJECT_SOURCE_DIR}" ui/shell)
target_link_libraries(parlour_shell PUBLIC parlour_phones parlour_rules)
target_precompile_headers(parlour_shell REUSE_FROM parlour_table)

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/translations/*.ts")
qt_add_lrelease(parlour_shell TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(parlour_shell translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})
add_custom_target(translations
    COMMAND "${CMAKE_COMMAND}" -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -P "${PROJECT_SOURCE_DIR}/cmake/Translations.cmake")

file(GLOB games CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/games" games/*)
foreach(game IN LISTS games)
    parlour_sources(sources games/${game})
    add_library(parlour_${game}_ui STATIC ${sources})
    parlour_expose(parlour_${game}_ui "${PROJECT_SOURCE_DIR}" ui/games/${game})
    target_link_libraries(parlour_${game}_ui PUBLIC parlour_table parlour_${game})
    target_precompile_headers(parlour_${game}_ui REUSE_FROM parlour_table)
    target_link_libraries(parlour_shell PUBLIC parlour_${game}_ui)
endforeach()

add_executable(parlour WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(parlour PRIVATE parlour_shell)
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
add_dependencies(parlour parlour-sound parlour-server)
install(TARGETS parlour BUNDLE DESTINATION .)
