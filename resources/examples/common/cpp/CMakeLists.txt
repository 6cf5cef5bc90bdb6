cmake_minimum_required(VERSION 3.18)
project(game LANGUAGES CXX)

find_package(diorama REQUIRED PATHS ${CMAKE_CURRENT_SOURCE_DIR})
find_package(glfw3 3.3 REQUIRED)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE diorama::runtime glfw)
target_compile_definitions(game PRIVATE LEVELS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/levels")
