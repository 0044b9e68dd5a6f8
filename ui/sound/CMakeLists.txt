find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.hpp)
add_library(parlour_sound STATIC ${sources})
parlour_expose(parlour_sound "${PROJECT_SOURCE_DIR}" ui/sound)
target_link_libraries(parlour_sound PUBLIC Threads::Threads PRIVATE parlour_platform)
set_target_properties(parlour_sound PROPERTIES AUTOMOC OFF)

# A module, because loading the sound system's libraries would slow every launch.
parlour_add_module(parlour-sound cubeb/stream.cpp)
parlour_expose(parlour-sound "${PROJECT_SOURCE_DIR}" ui/sound)
target_link_libraries(parlour-sound PRIVATE Qt6::Core parlour::cubeb)
