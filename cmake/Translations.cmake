# A script that brings data/translations up to date with the source. Given COPIES, a folder, it works on
# copies there, and fails if a string is untranslated.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(GLOB files "${root}/data/translations/*.ts")
if(COPIES)
    file(REMOVE_RECURSE "${COPIES}")
    file(COPY ${files} DESTINATION "${COPIES}")
    file(GLOB files "${COPIES}/*.ts")
endif()

# Under src, the strings are the patterns of Cause::of().
function(update)
    execute_process(COMMAND "${LUPDATE}" -silent -extensions cpp,hpp -locations none -no-obsolete -tr-function-alias tr+=of
                            -I . ui src ${ARGN}
                    WORKING_DIRECTORY "${root}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()
# The source is English, so its catalogue has only the singulars and plurals.
set(english ${files})
set(others ${files})
list(FILTER english INCLUDE REGEX "_en\\.ts$")
list(FILTER others EXCLUDE REGEX "_en\\.ts$")
update(-pluralonly -ts ${english})
update(-ts ${others})

foreach(file IN LISTS files)
    file(READ "${file}" text)
    if(COPIES AND text MATCHES "<source>([^<]*)</source>([^<]*<[a-z]*comment>[^<]*<[^<]*)*[^<]*<translation( type=\"unfinished\"|></)")
        message(FATAL_ERROR "${file} does not translate: ${CMAKE_MATCH_1}")
    endif()
endforeach()
