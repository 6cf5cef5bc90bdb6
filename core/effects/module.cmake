find_package(glslang CONFIG REQUIRED)
target_link_libraries(diorama_core PRIVATE glslang::glslang glslang::glslang-default-resource-limits)
