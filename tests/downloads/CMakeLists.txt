# They need the packages that `./run test windows` and `./run test package` make, so CTest does not have them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_executable(download-tests EXCLUDE_FROM_ALL ${sources} ../desktop/app.cpp ../ui/phones/browser.cpp)
parlour_expose(download-tests "${PROJECT_SOURCE_DIR}" tests/desktop)
parlour_expose(download-tests "${PROJECT_SOURCE_DIR}" tests/ui)
target_link_libraries(download-tests PRIVATE parlour_test_support parlour_rig Qt6::Network Qt6::Test)
target_compile_definitions(download-tests PRIVATE PARLOUR_APP_PATH="$<TARGET_FILE:parlour>"
    PARLOUR_CLI_PATH="$<TARGET_FILE:parlour-cli>" PARLOUR_SOURCE="${PROJECT_SOURCE_DIR}"
    PARLOUR_BUILD="${PROJECT_BINARY_DIR}" PARLOUR_VERSION="${PROJECT_VERSION}")
add_dependencies(download-tests parlour-cli)
