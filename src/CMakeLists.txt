parlour_sources(sources engine)
add_library(parlour_engine STATIC ${sources})
parlour_expose(parlour_engine "${CMAKE_CURRENT_SOURCE_DIR}" engine)
parlour_embed_json(parlour_engine)
target_link_libraries(parlour_engine PUBLIC nlohmann_json::nlohmann_json parlour::boost)
target_precompile_headers(parlour_engine PRIVATE <nlohmann/json.hpp> <variant> <optional> <span>)

target_link_libraries(parlour_engine PRIVATE parlour::csv parlour::utf8proc)


# What reads workbooks and guesses encodings. Both programs load it when it is first needed.
parlour_sources(sources readers)
parlour_add_module(parlour-readers ${sources})
parlour_expose(parlour-readers "${CMAKE_CURRENT_SOURCE_DIR}" engine)
target_link_libraries(parlour-readers PRIVATE parlour::archive parlour::pugixml parlour::uchardet parlour::boost)
file(RELATIVE_PATH from_bin "/${CMAKE_INSTALL_BINDIR}" "/${PARLOUR_MODULE_FOLDER}/parlour-readers${CMAKE_SHARED_MODULE_SUFFIX}")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/readers_path.inc" CONTENT "\"${from_bin}\"\n")
target_link_libraries(parlour_engine PRIVATE ${CMAKE_DL_LIBS} $<$<BOOL:${ICONV_LIBRARY}>:${ICONV_LIBRARY}>)

# A library of the sources in a folder. It can include the headers of what it links, and no others.
function(parlour_add_library name folder)
    parlour_sources(sources ${folder})
    add_library(${name} STATIC ${sources})
    parlour_expose(${name} "${CMAKE_CURRENT_SOURCE_DIR}" ${folder})
    target_link_libraries(${name} PUBLIC ${ARGN})
    target_precompile_headers(${name} REUSE_FROM parlour_engine)
endfunction()

parlour_add_library(parlour_party party parlour_engine)
target_link_libraries(parlour_party PRIVATE parlour::utf8proc)
parlour_add_library(parlour_host host parlour_party)
parlour_add_library(parlour_dice dice parlour_party)
parlour_add_library(parlour_group group parlour_party)
parlour_add_library(parlour_migrations migrations parlour_dice)

# The rules library: the catalogue, and one module for each folder under games/.
parlour_add_library(parlour_rules catalogue parlour_host parlour_migrations)
file(GLOB games CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/games" games/*)
foreach(game IN LISTS games)
    parlour_add_library(parlour_${game} games/${game} parlour_dice parlour_group)
    target_link_libraries(parlour_rules PUBLIC parlour_${game})
endforeach()

parlour_sources(sources cli)
add_executable(parlour-cli ${sources})
parlour_expose(parlour-cli "${CMAKE_CURRENT_SOURCE_DIR}" cli)
target_link_libraries(parlour-cli PRIVATE parlour_rules CLI11::CLI11)
target_compile_definitions(parlour-cli PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
add_dependencies(parlour-cli parlour-readers)
install(TARGETS parlour-cli)
if(WIN32)
    parlour_describe(parlour-cli)
endif()
