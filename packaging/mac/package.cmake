# Untested. Qt's tool copies its libraries and plug-ins into the bundle, and those that the modules link.
find_package(Qt6 REQUIRED COMPONENTS Core)
set(modules "")
foreach(module readers sound server controllers photos voice)
    if(TARGET parlour-${module})
        string(APPEND modules " \"${PARLOUR_MODULE_FOLDER}/$<TARGET_FILE_NAME:parlour-${module}>\"")
    endif()
endforeach()
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/deploy.cmake" CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE parlour.app ADDITIONAL_EXECUTABLES \"${CMAKE_INSTALL_BINDIR}/parlour-cli\"
    ADDITIONAL_MODULES ${modules})")
install(SCRIPT "${PROJECT_BINARY_DIR}/deploy.cmake")
set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME Parlour-${PROJECT_VERSION})
