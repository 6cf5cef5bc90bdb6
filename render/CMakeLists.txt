file(GLOB_RECURSE render_sources CONFIGURE_DEPENDS *.cpp)
add_library(diorama_render STATIC ${render_sources})
target_link_libraries(diorama_render PUBLIC diorama_level)
