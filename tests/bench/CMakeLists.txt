
add_executable(empty-window EXCLUDE_FROM_ALL baseline/empty_window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_executable(parlour-bench EXCLUDE_FROM_ALL ${sources})
parlour_expose(parlour-bench "${PROJECT_SOURCE_DIR}" tests/bench)
target_link_libraries(parlour-bench PRIVATE parlour_shell parlour_rig Qt6::WebSockets PkgConfig::DESKTOP parlour::sodium)
target_compile_options(parlour-bench PRIVATE -O2)
target_compile_definitions(parlour-bench PRIVATE QT_NO_KEYWORDS PARLOUR_APP_PATH="$<TARGET_FILE:parlour>"
                                                 EMPTY_WINDOW_PATH="$<TARGET_FILE:empty-window>"
                                                 PARLOUR_SAMPLES="${samples}")
add_dependencies(parlour-bench parlour empty-window)
