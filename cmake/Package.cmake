# What is installed beside the programs, and the packages made of it.
set(packaging "${PROJECT_SOURCE_DIR}/data/packaging")
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# One file with Parlour's licence and those of all that is built into it.
file(READ LICENSE own_licence)
file(READ data/shell/fonts/OFL.txt font_licence)
file(READ data/shell/libraries.json listed)
string(JSON count LENGTH "${listed}")
set(libraries "")
foreach(number RANGE 1 ${count})
    math(EXPR index "${number} - 1")
    foreach(key name by licence)
        string(JSON ${key} GET "${listed}" ${index} ${key})
    endforeach()
    string(APPEND libraries "  ${name}, (c) ${by}: ${licence}\n")
endforeach()
configure_file("${packaging}/copyright.in" copyright @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/copyright" DESTINATION "${PARLOUR_LICENCE_FOLDER}" RENAME Parlour.txt)
# Debian's terms for utf8proc, where that is built in.
install(FILES /usr/share/doc/libutf8proc-dev/copyright DESTINATION "${PARLOUR_LICENCE_FOLDER}" RENAME utf8proc.txt OPTIONAL)
install(FILES "${PROJECT_BINARY_DIR}/copyright" TYPE DOC)

if(UNIX AND NOT APPLE)
    foreach(page parlour.6 parlour-cli.6)
        configure_file("${packaging}/${page}" ${page} @ONLY)
        file(ARCHIVE_CREATE OUTPUT "${PROJECT_BINARY_DIR}/${page}.gz" PATHS "${PROJECT_BINARY_DIR}/${page}"
             FORMAT raw COMPRESSION GZip)
        install(FILES "${PROJECT_BINARY_DIR}/${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    endforeach()
endif()

if(NOT PARLOUR_APP)
    return()
endif()

set(CPACK_PACKAGE_NAME parlour)
if(WIN32)
    include(packaging/windows/package.cmake)
elseif(APPLE)
    include(packaging/mac/package.cmake)
else()
    install(FILES "${packaging}/org.parlour.Parlour.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES "${packaging}/org.parlour.Parlour.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES data/shell/art/icon.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps"
            RENAME org.parlour.Parlour.svg)
endif()

set(CPACK_PACKAGE_CONTACT "The Parlour authors" CACHE STRING "The package's maintainer, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION "Four games to play offline, alone or with up to 24 people:\nONE, Xob, Quadropus and Soqquadro. Phones can join over Wi-Fi.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins are loaded and not linked, so dpkg-shlibdeps misses them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-noto-color-emoji, qt6-speech-speechd-plugin")
include(CPack)
