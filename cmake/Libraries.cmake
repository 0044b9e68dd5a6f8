find_package(PkgConfig QUIET)

# Makes the target parlour::<name> of a library that may come with no CMake package. pkg-config, if it knows
# the PACKAGE, says where to look first; CMAKE_PREFIX_PATH names any other place.
function(parlour_find name)
    cmake_parse_arguments(PARSE_ARGV 1 wanted "" "PACKAGE;HEADER" "LIBRARY;FOLDERS")
    if(PKG_CONFIG_FOUND AND wanted_PACKAGE AND NOT CMAKE_CROSSCOMPILING)
        pkg_check_modules(PC_${name} QUIET ${wanted_PACKAGE})
    endif()
    find_path(${name}_HEADERS ${wanted_HEADER} HINTS ${PC_${name}_INCLUDE_DIRS} PATH_SUFFIXES ${wanted_FOLDERS} REQUIRED)
    add_library(parlour::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(parlour::${name} INTERFACE "${${name}_HEADERS}")
    if(wanted_LIBRARY)
        find_library(${name}_LIBRARY NAMES ${wanted_LIBRARY} NAMES_PER_DIR HINTS ${PC_${name}_LIBRARY_DIRS} REQUIRED)
        target_link_libraries(parlour::${name} INTERFACE "${${name}_LIBRARY}")
    endif()
endfunction()

find_package(nlohmann_json 3.10 REQUIRED)
find_package(CLI11 2 REQUIRED)
parlour_find(boost HEADER boost/beast.hpp)
parlour_find(csv HEADER csv.h LIBRARY csv)
# Built in where it can be, as its shared library has another name in each release of Debian.
parlour_find(utf8proc PACKAGE libutf8proc HEADER utf8proc.h LIBRARY libutf8proc.a utf8proc)
# Not FindIconv, which takes the C library's even when a prefix has the header of another.
if(NOT WIN32)
    find_library(ICONV_LIBRARY iconv)
endif()
parlour_find(archive PACKAGE libarchive HEADER archive.h LIBRARY archive)
parlour_find(pugixml PACKAGE pugixml HEADER pugixml.hpp LIBRARY pugixml)
parlour_find(uchardet PACKAGE uchardet HEADER uchardet.h FOLDERS uchardet LIBRARY uchardet)
if(NOT PARLOUR_APP)
    return()
endif()
parlour_find(cubeb HEADER cubeb/cubeb.h LIBRARY cubeb)
target_link_libraries(parlour::cubeb INTERFACE "$<$<PLATFORM_ID:Windows>:avrt;ksuser;ole32;winmm>")
parlour_find(qrcodegen PACKAGE qrcodegencpp HEADER qrcodegen.hpp FOLDERS qrcodegen qrcodegencpp LIBRARY qrcodegencpp)
parlour_find(sodium PACKAGE libsodium HEADER sodium.h LIBRARY sodium)
parlour_find(sdl PACKAGE sdl2 HEADER SDL_gamecontroller.h FOLDERS SDL2 LIBRARY SDL2)
parlour_find(heif PACKAGE libheif HEADER libheif/heif.h LIBRARY heif)
parlour_find(webp PACKAGE libwebp HEADER webp/decode.h LIBRARY webp)
# Where Debian and `npm install --global` put it.
find_file(TWEETNACL nacl-fast.min.js PATHS ${CMAKE_PREFIX_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} /usr
          PATH_SUFFIXES share/nodejs/tweetnacl lib/node_modules/tweetnacl NO_CMAKE_FIND_ROOT_PATH REQUIRED)
