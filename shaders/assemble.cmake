# Sets `result` to a shader's text with each `#include "name"` replaced by that file of this folder.
function(diorama_assemble_shader file result)
    file(READ ${file} text)
    while(text MATCHES "#include \"([a-z_.]+)\"")
        set(name ${CMAKE_MATCH_1})
        file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${name} included)
        string(REPLACE "#include \"${name}\"" "${included}" text "${text}")
    endwhile()
    # Some drivers refuse text that is not ASCII, even in comments.
    string(REGEX REPLACE " *//[^\n]*" "" text "${text}")
    string(REGEX REPLACE "\n[ \n]+" "\n" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()
