# The Diorama runtime. Every export rewrites this folder. Link diorama::runtime.
cmake_minimum_required(VERSION 3.18)
project(diorama LANGUAGES CXX)

set(source ${CMAKE_CURRENT_SOURCE_DIR}/src)
file(GLOB shaders ${source}/shaders/*.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
include(${source}/shaders/assemble.cmake)
diorama_assemble_shader(${source}/shaders/opengl.vert.glsl vertex_shader)
diorama_assemble_shader(${source}/shaders/opengl.frag.glsl fragment_shader)
configure_file(${source}/render/shader_sources.cpp.in shader_sources.cpp @ONLY)

add_library(diorama_runtime STATIC ${CMAKE_CURRENT_BINARY_DIR}/shader_sources.cpp)
add_library(diorama::runtime ALIAS diorama_runtime)
# Each folder is compiled as one unit, which parses the third-party headers a few times rather than dozens.
foreach(folder IN ITEMS core/level render render/runtime)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source}/${folder}/*.cpp)
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
    list(APPEND runtime_sources ${sources})
endforeach()
list(REMOVE_DUPLICATES runtime_sources)
target_sources(diorama_runtime PRIVATE ${runtime_sources})
set_target_properties(diorama_runtime PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP EXPORT_NAME runtime)
target_compile_features(diorama_runtime PUBLIC cxx_std_17)
target_include_directories(diorama_runtime PUBLIC $<INSTALL_INTERFACE:include>
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/..>)

# What a starter program does with its command line. A game does not need it.
add_library(diorama_starter STATIC EXCLUDE_FROM_ALL starter/starter.cpp)
add_library(diorama::starter ALIAS diorama_starter)
target_include_directories(diorama_starter PUBLIC starter)
target_link_libraries(diorama_starter PUBLIC diorama_runtime)

# An export holds these sources only if one of its scenes has bodies.
if(EXISTS ${source}/core/level/box2d/solver.cpp)
    if(NOT TARGET box2d AND NOT TARGET box2d::box2d)
        find_package(box2d 2.4 QUIET)
        if(NOT box2d_FOUND)
            message(FATAL_ERROR "A scene of this export has bodies, which need Box2D 2.4 (libbox2d-dev on Debian).")
        endif()
    endif()
    if(TARGET box2d::box2d)
        target_link_libraries(diorama_runtime PUBLIC $<BUILD_INTERFACE:box2d::box2d> $<INSTALL_INTERFACE:box2d>)
    else()
        target_link_libraries(diorama_runtime PUBLIC $<BUILD_INTERFACE:box2d> $<INSTALL_INTERFACE:box2d>)
    endif()
    target_compile_definitions(diorama_runtime PUBLIC DIORAMA_PHYSICS)
endif()

foreach(target IN ITEMS diorama_runtime diorama_starter)
    set_target_properties(${target} PROPERTIES
        CXX_STANDARD 20 POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
    target_include_directories(${target} PRIVATE src)
    target_include_directories(${target} SYSTEM PRIVATE third_party)
    # Under another name, our glm cannot clash with a game's own version or settings.
    target_compile_definitions(${target} PRIVATE glm=diorama_glm)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wno-missing-field-initializers -fno-math-errno $<$<CONFIG:>:-O2>)
    endif()
endforeach()

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR OR DIORAMA_INSTALL)
    install(TARGETS diorama_runtime EXPORT diorama)
    install(DIRECTORY include/ DESTINATION include)
    install(DIRECTORY ../levels DESTINATION include FILES_MATCHING PATTERN *.h PATTERN pictures EXCLUDE)
    install(EXPORT diorama NAMESPACE diorama:: FILE diorama-config.cmake DESTINATION share/diorama)
endif()
