local seed = 31
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local FLOORS = 16
local function filter(items, keep)
  local kept = {}
  for i = 1, #items do
    if keep(items[i]) then kept[#kept + 1] = items[i] end
  end
  return kept
end

local Lift, Building = {}, {}
Lift.__index, Building.__index = Lift, Building

function Lift:is_wanted(building)
  for i = 1, #self.riders do
    if self.riders[i].goal == self.floor then return true end
  end
  return #building.waiting[self.floor + 1] > 0
end

function Lift:tick(building)
  if self.state == "moving" then
    if self.floor + self.step < 0 or self.floor + self.step >= FLOORS then self.step = -self.step end
    self.floor = self.floor + self.step
    if self:is_wanted(building) then self.state = "unloading" end
  elseif self.state == "unloading" then
    self.riders = filter(self.riders, function(rider) return rider.goal ~= self.floor or building:deliver(rider) end)
    self.state = "loading"
  else
    local queue = building.waiting[self.floor + 1]
    for i = 1, #queue do self.riders[#self.riders + 1] = queue[i] end
    building.waiting[self.floor + 1] = {}
    self.state = "moving"
  end
end

function Building:deliver(rider)
  self.delivered = self.delivered + 1
  self.delay = self.delay + self.now - rider.since
  return false
end

function Building:tick()
  self.now = self.now + 1
  local queue = self.waiting[random(FLOORS) + 1]
  queue[#queue + 1] = { goal = random(FLOORS), since = self.now }
  for i = 1, #self.lifts do self.lifts[i]:tick(self) end
end

local building = setmetatable({ lifts = {}, waiting = {}, now = 0, delivered = 0, delay = 0 }, Building)
for i = 1, 4 do building.lifts[i] = setmetatable({ floor = 4 * i - 4, step = 1, state = "moving", riders = {} }, Lift) end
for i = 1, FLOORS do building.waiting[i] = {} end
while building.now < 600000 do building:tick() end
print(building.delivered)
print(building.delay)
