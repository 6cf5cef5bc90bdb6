-- Wraps the GLSL in shaders/ for LÖVE, compiling only what a layer uses.

local layout = require((...):gsub("shaders$", "layout"))

local SPRITE_VERTEX = [[
#define VARYING out
#include "common.glsl"
#include "sprite.vert.glsl"
vec4 position(mat4 clipFromLocal, vec4 unused)
{
    return clipFromLocal * vec4(spriteVertex(love_VertexID), 0.0, 1.0);
}
]]

-- LÖVE cannot limit a texture's mip levels, and frames have clear space around them for only three.
local SPRITE_PIXEL = [[
#define VARYING in
#include "common.glsl"
#if DIORAMA_FAR
vec4 farTexel(sampler2D page, vec2 uv)
{
    vec2 at = uv * vec2(textureSize(page, 0));
    return textureLod(page, uv, min(log2(max(length(dFdx(at)), length(dFdy(at)))), 3.0));
}
#define texture farTexel
#endif
#include "sprite.frag.glsl"
void effect()
{
    vec4 color = spriteColor();
#ifdef LOVE_GAMMA_CORRECT
    color.rgb = gammaToLinearPrecise(color.rgb / max(color.a, 1e-6)) * color.a;
#endif
    love_PixelColor = color;
}
]]

-- Four pixels for each sprite. With no qualifiers, the vertex shader's outputs are plain variables.
local POSE_PIXEL = [[
#define VARYING
#define flat
#include "common.glsl"
#include "sprite.vert.glsl"
void effect()
{
    int pixel = int(love_PixelCoord.x);
    Posed posed = poseSlot(pixel >> 2);
    vec4 parts[4] = vec4[4](vec4(posed.origin, posed.corner), vec4(posed.axes[0], posed.axes[1]),
                            tableTexel(posed.frame + 1), vec4(posed.alpha));
    love_PixelColor = parts[pixel & 3];
}
]]

local PREAMBLE = [[
#pragma language glsl3
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
#endif
#define DIORAMA_ORDERED 1
#define DIORAMA_FEATURES %d
#define DIORAMA_EASES %d
#define DIORAMA_PAGES %d
#define DIORAMA_FAR %d
]]

local function assembled(source)
    return (source:gsub("//[^\n]*", ""):gsub('#include "([%w_.]+)"', function(name)
        return assembled(assert(love.filesystem.read(layout.folder .. "shaders/" .. name)))
    end))
end

local shaders = {}
local compiled = {}

---@param flags integer
---@param eases integer
---@param pages integer How many pictures are bound.
---@param far boolean
---@return love.Shader
function shaders.sprites(flags, eases, pages, far)
    local key = ((flags * 65536 + eases) * 32 + pages) * 2 + (far and 1 or 0)
    if not compiled[key] then
        local preamble = PREAMBLE:format(flags, eases, pages, far and 1 or 0)
        local pixel, vertex = assembled(SPRITE_PIXEL), assembled(SPRITE_VERTEX)
        compiled[key] = love.graphics.newShader(preamble .. pixel, preamble .. vertex)
    end
    return compiled[key]
end

---@return love.Shader
function shaders.poses()
    compiled.poses = compiled.poses or love.graphics.newShader(PREAMBLE:format(-1, -1, 1, 0) .. assembled(POSE_PIXEL))
    return compiled.poses
end

---The last of `dioramaView`.
---@param vector number[]
---@param time number Whole milliseconds fit in 32 bits.
function shaders.setClock(vector, time)
    local whole = math.floor(time)
    vector[1], vector[2], vector[3] = whole - whole % 65536, whole % 65536, time - whole
end

return shaders
