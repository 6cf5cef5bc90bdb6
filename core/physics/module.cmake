find_package(box2d REQUIRED)
target_link_libraries(diorama_core PRIVATE box2d::box2d)
