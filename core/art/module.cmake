find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(GIF REQUIRED)
target_link_libraries(diorama_core PRIVATE PNG::PNG JPEG::JPEG GIF::GIF)

foreach(library IN ITEMS astcenc deflate exif pugixml squish webp webpdemux zstd)
    find_library(${library}_LIBRARY ${library} REQUIRED)
    target_link_libraries(diorama_core PRIVATE ${${library}_LIBRARY})
endforeach()

# Without this, astcenc.h declares C++ names that the shared library does not export.
set_source_files_properties(art/codecs/astc_codec.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_DEFINITIONS ASTCENC_DYNAMIC_LIBRARY)
