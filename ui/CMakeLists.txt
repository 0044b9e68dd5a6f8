find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Network LinguistTools)
if(NOT PARLOUR_TIDY)
    set(CMAKE_AUTOMOC ON)
    # No header is generated, so a target need not wait for those that it links.
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
endif()
add_compile_definitions(QT_NO_KEYWORDS)
# The screens spend their time in Qt, so more would only make the build longer.
string(REPLACE "-O2" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Compiles what moc writes as part of the target's one source. By itself it takes a quarter as long again.
function(parlour_unite_moc name)
    if(CMAKE_AUTOMOC AND CMAKE_UNITY_BUILD AND CMAKE_GENERATOR STREQUAL Ninja)
        set(moc "${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp")
        set_source_files_properties("${moc}" PROPERTIES HEADER_FILE_ONLY ON)
        file(CONFIGURE OUTPUT ${name}_moc.cpp CONTENT "#include \"${moc}\"\n")
        target_sources(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}_moc.cpp")
    endif()
endfunction()

add_subdirectory(platform)
add_subdirectory(sound)

parlour_sources(sources kit)
add_library(parlour_kit STATIC ${sources})
parlour_expose(parlour_kit "${PROJECT_SOURCE_DIR}" ui/kit)
parlour_expose(parlour_kit "${PROJECT_SOURCE_DIR}" ui/photos)
parlour_embed_art(parlour_kit)
parlour_unite_moc(parlour_kit)
target_link_libraries(parlour_kit PUBLIC parlour_engine parlour_platform Qt6::Widgets Qt6::Svg)
target_precompile_headers(parlour_kit PRIVATE <QtWidgets> <nlohmann/json.hpp>)

# A library of the sources in ui/<folder>. It can include the headers of what it links, and no others.
function(parlour_add_ui name folder)
    parlour_sources(sources ${folder})
    list(FILTER sources EXCLUDE REGEX "/(phones/server|controllers/sdl)/[^/]*$")
    add_library(${name} STATIC ${sources})
    parlour_expose(${name} "${PROJECT_SOURCE_DIR}" ui/${folder})
    target_link_libraries(${name} PUBLIC ${ARGN})
    target_precompile_headers(${name} REUSE_FROM parlour_kit)
    parlour_unite_moc(${name})
endfunction()

parlour_add_ui(parlour_input input parlour_kit)
parlour_add_ui(parlour_party_ui party parlour_input parlour_sound parlour_host)
parlour_add_ui(parlour_workshop workshop parlour_party_ui)
# The shelf checks files through the catalogue. Privately, so that no game's screens can see another's rules.
target_link_libraries(parlour_workshop PRIVATE parlour_rules)
parlour_add_ui(parlour_dice_ui dice parlour_workshop parlour_dice)
parlour_add_ui(parlour_group_ui group parlour_party_ui parlour_group)
parlour_add_ui(parlour_phones phones parlour_party_ui)
parlour_add_ui(parlour_evening evening parlour_workshop)
parlour_add_ui(parlour_controllers controllers parlour_party_ui)
parlour_add_ui(parlour_shell shell parlour_controllers parlour_evening parlour_phones parlour_workshop parlour_rules)

file(RELATIVE_PATH licences "/${CMAKE_INSTALL_BINDIR}" "/${PARLOUR_LICENCE_FOLDER}")
file(CONFIGURE OUTPUT install/parlour_install.hpp
     CONTENT "#define PARLOUR_VERSION \"${PROJECT_VERSION}\"\n#define PARLOUR_LICENCES \"${licences}\"\n")
target_include_directories(parlour_shell SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/install")

# The phone server is the only part that uses the network. Qt's library only lists this machine's addresses.
find_package(Threads REQUIRED)
parlour_sources(sources phones/server)
parlour_add_module(parlour-server ${sources})
parlour_expose(parlour-server "${PROJECT_SOURCE_DIR}" ui/phones)
target_compile_definitions(parlour-server PRIVATE BOOST_ASIO_NO_DEPRECATED $<$<PLATFORM_ID:Windows>:SODIUM_STATIC>)
target_link_libraries(parlour-server PRIVATE Qt6::Gui Qt6::Network Threads::Threads parlour::qrcodegen
                      parlour::sodium parlour::boost "$<$<PLATFORM_ID:Windows>:ws2_32;mswsock>")

parlour_add_module(parlour-controllers controllers/sdl/driver.cpp)
parlour_expose(parlour-controllers "${PROJECT_SOURCE_DIR}" ui/controllers)
target_compile_definitions(parlour-controllers PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(parlour-controllers PRIVATE Qt6::Core parlour::sdl)

parlour_add_module(parlour-photos photos/reader.cpp)
parlour_expose(parlour-photos "${PROJECT_SOURCE_DIR}" ui/photos)
target_link_libraries(parlour-photos PRIVATE Qt6::Gui parlour::heif parlour::webp)

file(GLOB page CONFIGURE_DEPENDS phones/page/*.html phones/page/*.css phones/page/*.js phones/page/*.mp4)
set_source_files_properties("${TWEETNACL}" PROPERTIES QT_RESOURCE_ALIAS page/nacl.js)
qt_add_resources(parlour_phones page PREFIX / BASE phones FILES ${page})
qt_add_resources(parlour_phones nacl PREFIX / FILES "${TWEETNACL}")
# The laptop's voice. Without it, only phones read aloud.
parlour_expose(parlour_shell "${PROJECT_SOURCE_DIR}" ui/voice)
find_package(Qt6TextToSpeech ${Qt6_VERSION} EXACT QUIET)
if(WIN32)
    # Qt's would bring all of Qt Multimedia with it.
    parlour_add_module(parlour-voice voice/windows_voice.cpp)
    target_link_libraries(parlour-voice PRIVATE Qt6::Core ole32 sapi)
elseif(TARGET Qt6::TextToSpeech)
    parlour_add_module(parlour-voice voice/system_voice.cpp)
    target_link_libraries(parlour-voice PRIVATE Qt6::TextToSpeech)
endif()
if(TARGET parlour-voice)
    parlour_expose(parlour-voice "${PROJECT_SOURCE_DIR}" ui/voice)
    add_dependencies(parlour_shell parlour-voice)
endif()

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/translations/*.ts")
qt_add_lrelease(parlour_shell TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(parlour_shell translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})
add_custom_target(translations
    COMMAND "${CMAKE_COMMAND}" -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -P "${PROJECT_SOURCE_DIR}/cmake/Translations.cmake")

file(GLOB games CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/games" games/*)
foreach(game IN LISTS games)
    parlour_add_ui(parlour_${game}_ui games/${game} parlour_dice_ui parlour_group_ui parlour_evening parlour_${game})
    target_link_libraries(parlour_shell PUBLIC parlour_${game}_ui)
endforeach()

add_executable(parlour WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(parlour PRIVATE parlour_shell)
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
add_dependencies(parlour parlour-sound parlour-server parlour-controllers parlour-photos parlour-readers)
install(TARGETS parlour BUNDLE DESTINATION .)
parlour_describe(parlour)
