find_path(CLIPPER_INCLUDE_DIR polyclipping/clipper.hpp REQUIRED)
find_library(polyclipping_LIBRARY polyclipping REQUIRED)
target_link_libraries(diorama_core PRIVATE ${polyclipping_LIBRARY})
set_source_files_properties(geometry/region.cpp PROPERTIES INCLUDE_DIRECTORIES ${CLIPPER_INCLUDE_DIR})
