find_package(Freetype REQUIRED)
find_path(HARFBUZZ_INCLUDE_DIR hb.h PATH_SUFFIXES harfbuzz REQUIRED)
foreach(library IN ITEMS harfbuzz unibreak)
    find_library(${library}_LIBRARY ${library} REQUIRED)
    target_link_libraries(diorama_core PRIVATE ${${library}_LIBRARY})
endforeach()
target_link_libraries(diorama_core PRIVATE ${FREETYPE_LIBRARIES})
set(font_includes ${FREETYPE_INCLUDE_DIRS} ${HARFBUZZ_INCLUDE_DIR})
list(REMOVE_ITEM font_includes ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
set_source_files_properties(text/outline_font.cpp PROPERTIES INCLUDE_DIRECTORIES "${font_includes}")

# Text with no font of its own must draw the same on every machine, so one is built in. The file holds its licence.
find_file(DIORAMA_BUILT_IN_FONT DejaVuSans.ttf REQUIRED PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF)
set(font_source ${CMAKE_CURRENT_BINARY_DIR}/built_in_font.cpp)
if(${DIORAMA_BUILT_IN_FONT} IS_NEWER_THAN ${font_source})
    file(READ ${DIORAMA_BUILT_IN_FONT} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    file(WRITE ${font_source} "#include <string_view>\n\nnamespace diorama {\nstd::string_view builtInFontBytes()\n{\n"
               "    static const unsigned char bytes[] = {${bytes}};\n"
               "    return {reinterpret_cast<const char*>(bytes), sizeof bytes};\n}\n}\n")
endif()
target_sources(diorama_core PRIVATE ${font_source})
