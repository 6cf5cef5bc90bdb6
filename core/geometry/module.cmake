find_library(polyclipping_LIBRARY polyclipping REQUIRED)
target_link_libraries(diorama_core PRIVATE ${polyclipping_LIBRARY})
