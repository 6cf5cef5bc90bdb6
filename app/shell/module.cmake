# The path stands in one file so that the compiler cache serves every other from any checkout.
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/locations.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
