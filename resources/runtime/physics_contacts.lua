-- Turns Box2D's contacts between fixtures into contacts between whole shapes.

---One shape of one body.
---@class diorama.Touch
---@field body? diorama.Body Nil for a body that the game made through love.physics.
---@field name string Of its object, or else of the nearest named group around it.
---@field shape string The shape's own name.
---@field sensor boolean

---Two shapes that touch. A shape counts as one, however many pieces Box2D has it in.
---@class diorama.Contact
---@field a diorama.Touch
---@field b diorama.Touch
---@field began boolean False when they part.
---@field sensor boolean
---@field x number The point, the normal from `a` to `b` and the speed are zero with a sensor, and when they part.
---@field y number
---@field normalX number
---@field normalY number
---@field speed number How fast they were closing.
local Contact = {}
Contact.__index = Contact

local function newContact(a, b, began)
    local contact = {
        a = a, b = b, began = began, sensor = a.sensor or b.sensor, x = 0, y = 0, normalX = 0, normalY = 0, speed = 0,
    }
    return setmetatable(contact, Contact)
end

---The same with `body` as `a`, or nil if it takes no part.
---@param body diorama.Body
---@return diorama.Contact?
function Contact:from(body)
    if self.a.body == body or self.b.body ~= body then
        return self.a.body == body and self or nil
    end
    local swapped = newContact(self.b, self.a, self.began)
    swapped.x, swapped.y, swapped.speed = self.x, self.y, self.speed
    swapped.normalX, swapped.normalY = -self.normalX, -self.normalY
    return swapped
end

---@class diorama.ContactLog
---@field published diorama.Contact[]
---@field [string] any
local Log = {}
Log.__index = Log

---@param world love.World
---@return diorama.ContactLog
function Log.new(world)
    local self = setmetatable({ world = world, meetings = {}, parting = {}, fresh = {} }, Log)
    self.touches, self.published, self.lastShape = setmetatable({}, { __mode = "k" }), {}, 0
    self:listen()
    return self
end

---@param filter? fun(contact: diorama.Contact): boolean
function Log:listen(filter)
    self.world:setCallbacks(function(first, second, contact)
        self:begin(first, second, contact)
    end, function(first, second)
        self:finish(first, second)
    end, filter and function(first, second, contact)
        contact:setEnabled(filter(self:describe(first, second, contact)) and true or false)
    end)
end

---The fixtures count as one. Whoever names them keeps them from the collector.
---@param fixtures love.Fixture[]
---@param touch diorama.Touch
function Log:name(fixtures, touch)
    self.lastShape = self.lastShape + 1
    touch.number = self.lastShape
    for _, fixture in ipairs(fixtures) do
        self.touches[fixture] = touch
    end
end

---@param fixture love.Fixture
---@return diorama.Touch
function Log:touchOf(fixture)
    if not self.touches[fixture] then
        self:name({ fixture }, { name = "", shape = "" })
    end
    local touch = self.touches[fixture]
    touch.sensor = fixture:isSensor()
    return touch
end

---The same for all the contacts between two shapes.
---@return number
function Log:pairOf(first, second)
    local a, b = self:touchOf(first).number, self:touchOf(second).number
    return math.min(a, b) * 2 ^ 26 + math.max(a, b)
end

---@param first love.Fixture
---@param second love.Fixture
---@param native love.Contact
---@return diorama.Contact
function Log:describe(first, second, native)
    local contact = newContact(self:touchOf(first), self:touchOf(second), true)
    local x, y, otherX, otherY = native:getPositions()
    if x then
        x, y = (x + (otherX or x)) / 2, (y + (otherY or y)) / 2
        local firstX, firstY = first:getBody():getLinearVelocityFromWorldPoint(x, y)
        local secondX, secondY = second:getBody():getLinearVelocityFromWorldPoint(x, y)
        contact.x, contact.y, contact.normalX, contact.normalY = x, y, native:getNormal()
        contact.speed = math.max((firstX - secondX) * contact.normalX + (firstY - secondY) * contact.normalY, 0)
    end
    return contact
end

function Log:begin(first, second, native)
    local pair = self:pairOf(first, second)
    if not self.meetings[pair] then
        local contact = self:describe(first, second, native)
        self.meetings[pair] = { pieces = 0, a = contact.a, b = contact.b, fixtures = { first, second } }
        table.insert(self.fresh, contact)
    end
    self.meetings[pair].pieces = self.meetings[pair].pieces + 1
end

function Log:finish(first, second)
    local pair = self:pairOf(first, second)
    local meeting = self.meetings[pair]
    if meeting then
        meeting.pieces = meeting.pieces - 1
        table.insert(self.parting, pair)
    end
end

---Call after each step. Shapes that parted at one piece and met at the next have not parted.
function Log:settle()
    for index, pair in ipairs(self.parting) do
        local meeting = self.meetings[pair]
        if meeting and meeting.pieces == 0 then
            table.insert(self.fresh, newContact(meeting.a, meeting.b, false))
            self.meetings[pair] = nil
        end
        self.parting[index] = nil
    end
end

---Makes what has happened since the last call the `published` contacts.
function Log:publish()
    if #self.fresh + #self.published > 0 then
        self.published, self.fresh = self.fresh, {}
    end
end

return Log
