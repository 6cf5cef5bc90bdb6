-- The Diorama runtime for LÖVE 11.4. Every export rewrites this folder.

local here = (...):gsub("[./]init$", "") .. "."
local World = require(here .. "world")
require(here .. "world_names")
require(here .. "world_objects")
require(here .. "world_sprites")
require(here .. "world_queries")
require(here .. "world_entities")
require(here .. "world_tiles")
require(here .. "world_filters")
require(here .. "world_groups")
require(here .. "world_spawning")

local diorama = {}

---@param path string A .level file, in LÖVE's file system.
---@return diorama.World? world
---@return string? reason
function diorama.load(path)
    return World.new(path)
end

---A world, with a field for each of its scene's names.
---@class diorama.Level
---@field world diorama.World
---@field findNames fun(world: diorama.World): table
local Level = {}
Level.__index = Level

local function bind(level)
    for key, handles in pairs(level.findNames(level.world)) do
        level[key] = handles
    end
    return level
end

---Keeps the fields valid. Copies of them go stale when this returns true.
---@return boolean reloaded
---@return string? reason
function Level:reloadIfChanged()
    local reloaded, reason = self.world:reloadIfChanged()
    if reloaded then
        bind(self)
    end
    return reloaded, reason
end

---What a scene's generated module calls.
---@param path string
---@param findNames fun(world: diorama.World): table
---@return any level
---@return string? reason
function diorama.loadLevel(path, findNames)
    local world, reason = World.new(path)
    return world and bind(setmetatable({ world = world, findNames = findNames }, Level)), reason
end

return diorama
