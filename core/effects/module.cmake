find_package(glslang CONFIG REQUIRED)
target_link_libraries(diorama_core PRIVATE glslang::glslang glslang::glslang-default-resource-limits)
if(DIORAMA_SANITIZE)
    # Debian's glslang is built without the type information that this check reads.
    set_source_files_properties(effects/shader_code.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr
                                SKIP_PRECOMPILE_HEADERS ON)
endif()
