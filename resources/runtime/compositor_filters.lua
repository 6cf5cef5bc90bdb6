-- The part of the compositor that runs a scope's filters. render/compositor_filters.cpp does the same.

local here = (...):gsub("compositor_filters$", "")
local geometry = require(here .. "geometry")
local passPainter = require(here .. "pass_painter")
local Plan = require(here .. "stack_plan")
local Sight = require(here .. "sight")

---@class diorama.Compositor
local Compositor = require(here .. "compositor")

local FACTOR_ONE, NONE = { 1, 1, 1, 0 }, {}

---@return diorama.Surface
function Compositor:borrow(region, step)
    local width, height = (region[3] - region[1]) / step, (region[4] - region[2]) / step
    return Sight.surfaceOn(self.pool:lend(width, height), region, step)
end

---Takes back the source's canvas, unless it is `kept`.
---@return diorama.Surface
function Compositor:runPass(run, pass, source, step, kept)
    local result = self:borrow(source.region, step)
    passPainter.draw(run, pass, source, { surface = result, part = result.region, blend = "replace" })
    if source ~= kept then
        self.pool:takeBack(source.canvas)
    end
    return result
end

---`content` has `draw(surface)` and `blend`, and may have `bounds(region)` and `backdrop`.
---@param view diorama.EffectView
---@param into diorama.Surface
function Compositor:drawFiltered(view, scope, content, into)
    local plan = Plan.new(self.level, self.timelines, view.sight, scope, into.step)
    local padding = plan.padding + plan.coarsest
    local needed = geometry.grown(into.region, padding)
    local bounds = not content.bounds and needed or content.bounds(needed)
    local touched = bounds and geometry.grown(bounds, padding)
    local shown = touched and geometry.intersection(geometry.snappedOut(touched, into.step), into.region)
    if not shown or self.depth >= self.MOST_DEPTH then
        return
    end

    self.depth = self.depth + 1
    local current = self:borrow(geometry.snappedOut(geometry.intersection(touched, needed), plan.coarsest), plan.step)
    local multiplies = content.blend == "multiply"
    current.multiply = multiplies and "multiplyApart" or "multiply"
    view.sight:clear(current, multiplies and FACTOR_ONE or content.backdrop or self.CLEAR)
    content.draw(current)

    local support = { sight = view.sight, plan = plan, numbers = NONE, pictures = NONE }
    if multiplies then
        current = self:runPass(support, self.effects.unmultiply, current, current.step)
    end
    local blend = multiplies and into.multiply or content.blend
    self:runFilters(view, support, current, { surface = into, part = shown, blend = blend })
    self.depth = self.depth - 1
end

---@private
function Compositor:runFilters(view, support, current, output)
    local plan, finished = support.plan, false
    for order, planned in ipairs(plan.filters) do
        local run, passes = self:runOf(view, plan, planned, current.region), planned.filter.shader.passes
        run.original = current
        for index, pass in ipairs(passes) do
            local step = plan:stepOf(planned, pass)
            while current.step < step do
                current = self:runPass(support, self.effects.copy, current, current.step * 2, run.original)
            end
            finished = index == #passes and order == #plan.filters and step == output.surface.step
            if finished then
                passPainter.draw(run, pass, current, output)
            else
                current = self:runPass(run, pass, current, step, run.original)
            end
        end
        self:endRun(run)
    end
    if not finished then
        passPainter.draw(support, self.effects.copy, current, output)
    end
    self.pool:takeBack(current.canvas)
end

---Draws the pictures that a filter reads.
---@return diorama.FilterRun
function Compositor:runOf(view, plan, planned, region)
    local pictures = {}
    for index, input in ipairs(planned.filter.inputs) do
        pictures[index] = { frame = input.frame }
        local texture = input.frame and self.textureOnPage[self.level.texels.floats[input.frame * 4 + 12]]
        if texture then
            self:prepareTexture(texture, view.sight.time)
        elseif input.layer and not self.underway[input] and self.depth < self.MOST_DEPTH then
            local drawn = self:borrow(region, plan.step)
            local source = planned.filter.scope.kind == "camera" and { sight = view.sight, region = region } or view
            pictures[index].drawn, drawn.multiply = drawn, "normal"
            view.sight:clear(drawn, self.CLEAR)
            self.underway[input], self.depth = true, self.depth + 1
            self:drawSource(source, input.layer, input.scope, drawn)
            self.underway[input], self.depth = nil, self.depth - 1
        end
    end
    return { level = self.level, sight = view.sight, plan = plan, numbers = planned.numbers, pictures = pictures }
end

---@param run diorama.FilterRun
function Compositor:endRun(run)
    for _, picture in ipairs(run.pictures) do
        if picture.drawn then
            self.pool:takeBack(picture.drawn.canvas)
        end
    end
    if run.original then
        self.pool:takeBack(run.original.canvas)
    end
end
