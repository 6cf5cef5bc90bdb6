# Built by the export tests, against an installed runtime.
cmake_minimum_required(VERSION 3.18)
project(hosts LANGUAGES CXX)

find_package(diorama REQUIRED)
find_package(OpenGL REQUIRED)
find_package(glfw3 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SFML REQUIRED COMPONENTS graphics)
link_libraries(diorama::runtime OpenGL::GL)

add_executable(glfw_host glfw_host.cpp)
target_link_libraries(glfw_host PRIVATE glfw)
add_executable(sdl_host sdl_host.cpp)
target_link_libraries(sdl_host PRIVATE SDL2::SDL2)
add_executable(sfml_host sfml_host.cpp)
target_link_libraries(sfml_host PRIVATE sfml-graphics)
