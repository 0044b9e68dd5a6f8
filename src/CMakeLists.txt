find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 2 REQUIRED)

parlour_sources(sources engine)
add_library(parlour_engine STATIC ${sources})
parlour_expose(parlour_engine "${CMAKE_CURRENT_SOURCE_DIR}" engine)
parlour_embed_json(parlour_engine)
target_link_libraries(parlour_engine PUBLIC nlohmann_json::nlohmann_json)
target_precompile_headers(parlour_engine PRIVATE <nlohmann/json.hpp> <variant> <optional> <span>)

find_library(CSV_LIBRARY csv REQUIRED)
target_link_libraries(parlour_engine PRIVATE "${CSV_LIBRARY}")

# The rules library: the catalogue, and one module for each folder under games/.
add_library(parlour_rules STATIC catalogue/catalogue.cpp)
parlour_expose(parlour_rules "${CMAKE_CURRENT_SOURCE_DIR}" catalogue)
target_precompile_headers(parlour_rules REUSE_FROM parlour_engine)

file(GLOB games CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/games" games/*)
foreach(game IN LISTS games)
    parlour_sources(sources games/${game})
    add_library(parlour_${game} STATIC ${sources})
    parlour_expose(parlour_${game} "${CMAKE_CURRENT_SOURCE_DIR}" games/${game})
    target_link_libraries(parlour_${game} PUBLIC parlour_engine)
    target_precompile_headers(parlour_${game} REUSE_FROM parlour_engine)
    target_link_libraries(parlour_rules PUBLIC parlour_${game})
endforeach()

parlour_sources(sources cli)
add_executable(parlour-cli ${sources})
parlour_expose(parlour-cli "${CMAKE_CURRENT_SOURCE_DIR}" cli)
target_link_libraries(parlour-cli PRIVATE parlour_rules CLI11::CLI11)
target_compile_definitions(parlour-cli PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
install(TARGETS parlour-cli)
