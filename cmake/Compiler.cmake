set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# Parsing Qt and nlohmann/json costs far more than Parlour's own code, so a unity build takes a whole target.
option(CMAKE_UNITY_BUILD "Compile each target as one source" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${PARLOUR_WERROR}>:/WX>)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                        "$<$<COMPILE_LANGUAGE:CXX>:-Wnon-virtual-dtor;-Woverloaded-virtual>" $<$<BOOL:${PARLOUR_WERROR}>:-Werror>)
endif()

# Less to load and relocate at launch.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
    add_compile_options(-fno-semantic-interposition -ffunction-sections -fdata-sections)
    add_link_options(LINKER:--gc-sections,-O1,--as-needed)
    include(CheckLinkerFlag)
    check_linker_flag(CXX LINKER:--fatal-warnings,-z,pack-relative-relocs PARLOUR_PACKS_RELOCATIONS)
    add_link_options($<$<BOOL:${PARLOUR_PACKS_RELOCATIONS}>:LINKER:-z,pack-relative-relocs>)
endif()

if(WIN32)
    add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:$<IF:$<BOOL:${MSVC}>,/bigobj,-Wa$<COMMA>-mbig-obj>>")
endif()

if(PARLOUR_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# Sets `out` to the sources and headers below `folder`.
function(parlour_sources out folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.hpp")
    set(${out} ${files} PARENT_SCOPE)
endfunction()

# Lets `target` and whatever links it include "<folder>/..." from `base`, and nothing else. That is how
# includes are kept pointing one way: a header of a target that is not linked is not found.
function(parlour_expose target base folder)
    set(root "${PROJECT_BINARY_DIR}/include/${target}")
    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY "${root}/${parent}")
    file(CREATE_LINK "${base}/${folder}" "${root}/${folder}" SYMBOLIC RESULT failed)
    if(failed) # No symbolic links on this system: the build works, unenforced.
        set(root "${base}")
    endif()
    target_include_directories(${target} PUBLIC "${root}")
endfunction()

# A library that is loaded when it is first needed.
function(parlour_add_module name)
    add_library(${name} MODULE ${ARGN})
    set_target_properties(${name} PROPERTIES AUTOMOC OFF PREFIX "" CXX_VISIBILITY_PRESET hidden
                          LIBRARY_OUTPUT_DIRECTORY "${PARLOUR_BUILT_MODULES}")
    install(TARGETS ${name} LIBRARY DESTINATION "${PARLOUR_MODULE_FOLDER}")
endfunction()
