local Queue, Town = {}, {}
Queue.__index, Town.__index = Queue, Town

function Queue:add(item)
  local i = self.size + 1
  self.items[i], self.size = item, i
  while i > 1 do
    local up = math.floor(i / 2)
    if self.items[up][1] <= self.items[i][1] then break end
    self.items[up], self.items[i] = self.items[i], self.items[up]
    i = up
  end
end

function Queue:take()
  local top = self.items[1]
  self.items[1] = self.items[self.size]
  self.size = self.size - 1
  local i = 1
  while true do
    local left, least = 2 * i, i
    local right = left + 1
    if left <= self.size and self.items[left][1] < self.items[least][1] then least = left end
    if right <= self.size and self.items[right][1] < self.items[least][1] then least = right end
    if least == i then break end
    self.items[least], self.items[i] = self.items[i], self.items[least]
    i = least
  end
  return top
end

function Town:join(to, length) self.roads[#self.roads + 1] = { to = to, length = length } end

local SIZE, seed = 3000, 1
local function random(n)
  seed = seed * 1019 % 1048573
  return seed % n
end

local total = 0
for _ = 1, 30 do
  local towns = {}
  for i = 1, SIZE do towns[i] = setmetatable({ id = i, roads = {} }, Town) end
  for i = 0, SIZE * 5 - 1 do towns[i % SIZE + 1]:join(towns[random(SIZE) + 1], 1 + random(47)) end
  local distances, queue = {}, setmetatable({ items = {}, size = 0 }, Queue)
  queue:add({ 0, towns[1] })
  while queue.size > 0 do
    local nearest = queue:take()
    local distance, town = nearest[1], nearest[2]
    if distances[town.id] == nil then
      distances[town.id] = distance
      total = total + distance
      for j = 1, #town.roads do
        local road = town.roads[j]
        if distances[road.to.id] == nil then queue:add({ distance + road.length, road.to }) end
      end
    end
  end
end
print(total)
