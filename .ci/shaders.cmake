# Usage: cmake -DOUT=FOLDER -P shaders.cmake. Has glslangValidator compile and link the shaders as the renderer
# assembles them, with every feature and with none.
set(shaders ${CMAKE_CURRENT_LIST_DIR}/../shaders)
include(${shaders}/assemble.cmake)

function(validate name features pages ordered)
    foreach(stage IN ITEMS vert frag)
        diorama_assemble_shader(${shaders}/opengl.${stage}.glsl text)
        file(WRITE ${OUT}/${name}.${stage}
             "#version 330 core\n#define DIORAMA_FEATURES ${features}\n#define DIORAMA_EASES ${features}\n"
             "#define DIORAMA_PAGES ${pages}\n#define DIORAMA_ORDERED ${ordered}\n${text}")
    endforeach()
    execute_process(COMMAND glslangValidator -l ${OUT}/${name}.vert ${OUT}/${name}.frag COMMAND_ERROR_IS_FATAL ANY)
endfunction()

validate(least 0 1 0)
validate(most 0x7fffffff 16 1)
