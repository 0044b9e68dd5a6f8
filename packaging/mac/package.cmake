# Untested. Qt's tool copies its libraries and plug-ins into the bundle, those of the modules included.
find_package(Qt6 REQUIRED COMPONENTS Core)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/deploy.cmake" CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE parlour.app ADDITIONAL_EXECUTABLES \"${CMAKE_INSTALL_BINDIR}/parlour-cli\"
    ADDITIONAL_MODULES \"${PARLOUR_MODULE_FOLDER}/$<TARGET_FILE_NAME:parlour-sound>\"
                       \"${PARLOUR_MODULE_FOLDER}/$<TARGET_FILE_NAME:parlour-controllers>\"
                       $<$<TARGET_EXISTS:parlour-voice>:\"${PARLOUR_MODULE_FOLDER}/parlour-voice.so\">
                       \"${PARLOUR_MODULE_FOLDER}/$<TARGET_FILE_NAME:parlour-server>\")")
install(SCRIPT "${PROJECT_BINARY_DIR}/deploy.cmake")
set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME Parlour-${PROJECT_VERSION})
