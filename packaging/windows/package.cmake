# The zip and the installer, with the libraries that packaging/windows/libraries has built.
set(PARLOUR_WINDOWS_LIBRARIES /opt/windows CACHE PATH "Where the DLLs and their licences are")
foreach(dll Qt6Core Qt6Gui Qt6Widgets Qt6Svg Qt6Network libcsv-3 libutf8proc SDL2 libarchive zlib1 libuchardet libheif libde265
        libstdc++-6 libgcc_s_seh-1 libwinpthread-1)
    install(FILES "${PARLOUR_WINDOWS_LIBRARIES}/bin/${dll}.dll" DESTINATION .)
endforeach()
foreach(plugin platforms/qwindows imageformats/qjpeg imageformats/qgif)
    cmake_path(GET plugin PARENT_PATH folder)
    install(FILES "${PARLOUR_WINDOWS_LIBRARIES}/plugins/${plugin}.dll" DESTINATION ${folder})
endforeach()
install(DIRECTORY "${PARLOUR_WINDOWS_LIBRARIES}/licences" DESTINATION .)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_NAME Parlour)
set(CPACK_PACKAGE_VENDOR "The Parlour authors")
set(CPACK_PACKAGE_FILE_NAME Parlour-${PROJECT_VERSION})
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/installer.cmake")
set(CPACK_NSIS_MUI_ICON "${PROJECT_BINARY_DIR}/icons/parlour.ico")
