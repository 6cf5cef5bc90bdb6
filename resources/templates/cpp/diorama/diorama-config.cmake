# Lets find_package(diorama) use the export where it lies, with its folder in CMAKE_PREFIX_PATH.
if(NOT TARGET diorama::runtime)
    add_subdirectory(${CMAKE_CURRENT_LIST_DIR} ${CMAKE_BINARY_DIR}/diorama_runtime)
endif()
