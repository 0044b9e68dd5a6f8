# Compiles the JSON files under data/ into `target`, for parlour::built_in() in src/engine/built_in.hpp.
function(parlour_embed_json target)
    set(data "${PROJECT_SOURCE_DIR}/data")
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${data}" "${data}/*.json")
    set(entries "")
    foreach(name IN LISTS names)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${data}/${name}")
        file(READ "${data}/${name}" hex HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
        string(APPEND entries "{\"${name}\", \"${escaped}\"},\n")
    endforeach()
    set(folder "${PROJECT_BINARY_DIR}/generated")
    file(WRITE "${folder}/built_in.new" "${entries}")
    configure_file("${folder}/built_in.new" "${folder}/built_in.inc" COPYONLY)
    target_include_directories(${target} SYSTEM PRIVATE "${folder}")
endfunction()

# Compiles the pictures and fonts under data/ into `target`, as Qt resources named by their path there.
function(parlour_embed_art target)
    set(data "${PROJECT_SOURCE_DIR}/data")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${data}/*.svg" "${data}/*.otf")
    qt_add_resources(${target} art PREFIX / BASE "${data}" FILES ${files} OPTIONS --no-compress)

    # The menu's tiles take longer to draw than all the rest of its first frame. This is their size in a window
    # of the first size; a larger one draws them anew.
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    find_program(PNG_TO_PNM pngtopnm REQUIRED)
    file(GLOB tiles CONFIGURE_DEPENDS RELATIVE "${data}" "${data}/*/art/tile.svg")
    set(prepared "")
    foreach(tile IN LISTS tiles)
        string(REPLACE .svg .ppm picture "${PROJECT_BINARY_DIR}/prepared/${tile}")
        cmake_path(GET picture PARENT_PATH folder)
        file(MAKE_DIRECTORY "${folder}")
        add_custom_command(OUTPUT "${picture}" DEPENDS "${data}/${tile}"
                           COMMAND "${RSVG_CONVERT}" --width 352 "${data}/${tile}" | "${PNG_TO_PNM}" > "${picture}")
        list(APPEND prepared "${picture}")
    endforeach()
    qt_add_resources(${target} prepared PREFIX / BASE "${PROJECT_BINARY_DIR}" FILES ${prepared} OPTIONS --no-compress)
endfunction()
