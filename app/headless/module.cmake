find_package(OpenGL REQUIRED COMPONENTS EGL)
target_link_libraries(diorama_app PRIVATE OpenGL::EGL)
