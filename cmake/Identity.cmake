# Gives a program its name, version and icon, on the systems that keep those inside it.
function(parlour_describe target)
    if(NOT WIN32 AND NOT APPLE)
        return()
    endif()
    set(icons "${PROJECT_BINARY_DIR}/icons")
    set(drawing "${PROJECT_SOURCE_DIR}/data/shell/art/icon.svg")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${drawing}")
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    file(MAKE_DIRECTORY "${icons}/parlour.iconset")
    set(pictures "")
    foreach(side 16 32 48 128 256)
        list(APPEND pictures "${icons}/parlour.iconset/icon_${side}x${side}.png")
        list(GET pictures -1 picture)
        execute_process(COMMAND "${RSVG_CONVERT}" -w ${side} -h ${side} -o "${picture}" "${drawing}"
                        COMMAND_ERROR_IS_FATAL ANY)
    endforeach()

    if(WIN32)
        find_program(ICOTOOL icotool REQUIRED)
        list(POP_BACK pictures largest)
        execute_process(COMMAND "${ICOTOOL}" -c -o "${icons}/parlour.ico" ${pictures} -r "${largest}"
                        COMMAND_ERROR_IS_FATAL ANY)
        configure_file("${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in" ${target}.rc @ONLY)
        target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.rc")
        return()
    endif()
    execute_process(COMMAND iconutil -c icns "${icons}/parlour.iconset" COMMAND_ERROR_IS_FATAL ANY)
    target_sources(${target} PRIVATE "${icons}/parlour.icns")
    set_source_files_properties("${icons}/parlour.icns" PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(${target} PROPERTIES
        MACOSX_BUNDLE_INFO_PLIST "${PROJECT_SOURCE_DIR}/packaging/mac/Info.plist.in"
        MACOSX_BUNDLE_SHORT_VERSION_STRING "${PROJECT_VERSION}")
endfunction()
