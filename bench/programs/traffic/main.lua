local seed = 67
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local SIZE = 6
local TICKS = 35000

local Car, Bus, Lorry, Road = {}, {}, {}, {}
Car.__index, Bus.__index, Lorry.__index, Road.__index = Car, Bus, Lorry, Road

function Car.new(turns) return setmetatable({ kind = "car", length = 1, position = 0, turns = turns }, Car) end
function Car.speed() return 4 end
function Car.choose(_, exits) return #exits[1].vehicles <= #exits[2].vehicles and exits[1] or exits[2] end

function Bus.new(turns) return setmetatable({ kind = "bus", length = 3, position = 0, turns = turns }, Bus) end
function Bus:speed() return self.position >= 10 and self.position < 13 and 1 or 3 end
function Bus:choose(exits) return exits[self.turns % 2 + 1] end

function Lorry.new(turns)
  return setmetatable({ kind = "lorry", length = 4, position = 0, turns = turns, load = random(3) }, Lorry)
end
function Lorry:speed() return 4 - self.load end
function Lorry.choose(_, exits) return exits[random(2) + 1] end

function Road.new(length, is_green)
  return setmetatable({ length = length, is_green = is_green, exits = {}, vehicles = {} }, Road)
end

function Road:admit(vehicle)
  local vehicles = self.vehicles
  local tail = vehicles[#vehicles]
  if tail and tail.position < tail.length then return false end
  vehicle.position = 0
  vehicle.turns = vehicle.turns - 1
  vehicles[#vehicles + 1] = vehicle
  return true
end

function Road:tick(now, report)
  local vehicles = self.vehicles
  local front = vehicles[1]
  if front and front.position == self.length and self.is_green(now) then
    if front.turns == 0 then
      report("arrived", front)
      table.remove(vehicles, 1)
    elseif front:choose(self.exits):admit(front) then
      table.remove(vehicles, 1)
    end
  end
  local limit = self.length
  for i = 1, #vehicles do
    local vehicle = vehicles[i]
    local goal = vehicle.position + vehicle:speed()
    if goal > limit then goal = limit end
    if goal > vehicle.position then vehicle.position = goal else report("waited", vehicle) end
    limit = vehicle.position - vehicle.length
  end
end

local function signal(period, offset)
  return function(now) return (now + offset) % (2 * period) < period end
end

-- Roads 2j + 1 and 2j + 2 reach junction j from the west and the north. The grid wraps at its edges.
local roads = {}
for junction = 0, SIZE * SIZE - 1 do
  local period = 4 + random(6)
  roads[2 * junction + 1] = Road.new(20 + random(20), signal(period, 0))
  roads[2 * junction + 2] = Road.new(20 + random(20), signal(period, period))
end
for junction = 0, SIZE * SIZE - 1 do
  local east = junction - junction % SIZE + (junction + 1) % SIZE
  local south = (junction + SIZE) % (SIZE * SIZE)
  local exits = { roads[2 * east + 1], roads[2 * south + 2] }
  roads[2 * junction + 1].exits, roads[2 * junction + 2].exits = exits, exits
end
local totals = { arrived = { car = 0, bus = 0, lorry = 0 }, waited = { car = 0, bus = 0, lorry = 0 } }

local function report(event, vehicle)
  local counts = totals[event]
  counts[vehicle.kind] = counts[vehicle.kind] + 1
end

local function new_vehicle()
  local roll = random(10)
  local turns = 4 + random(12)
  return roll < 7 and Car.new(turns) or roll < 8 and Bus.new(turns) or Lorry.new(turns)
end

for now = 0, TICKS - 1 do
  roads[random(#roads) + 1]:admit(new_vehicle())
  for i = 1, #roads do roads[i]:tick(now, report) end
end
for _, kind in ipairs({ "car", "bus", "lorry" }) do
  print(kind .. ": " .. totals.arrived[kind] .. " arrived, " .. totals.waited[kind] .. " waits")
end
