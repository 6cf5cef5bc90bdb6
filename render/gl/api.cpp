#include "render/gl/api.h"

namespace diorama::gl {

Api::Api(const std::function<void*(const char*)>& loader)
{
    const auto find = [&](const char* name) {
        void* address = loader(name);
        if (!address)
            missing = name;
        return address;
    };
#define DIORAMA_GL_LOAD(name, signature) name.load(find("gl" #name), &calls);
    DIORAMA_GL_FUNCTIONS(DIORAMA_GL_LOAD)
#undef DIORAMA_GL_LOAD
}

void Api::unload()
{
#define DIORAMA_GL_UNLOAD(name, signature) name.load(nullptr, &calls);
    DIORAMA_GL_FUNCTIONS(DIORAMA_GL_UNLOAD)
#undef DIORAMA_GL_UNLOAD
}

} // namespace diorama::gl
