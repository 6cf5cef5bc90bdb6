find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
target_link_libraries(diorama_app PUBLIC Qt6::Network)
