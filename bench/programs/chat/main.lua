local seed = 13
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local Member, Room = {}, {}
Member.__index, Room.__index = Member, Room

function Member:listener(room)
  self.unread[room.name] = 0
  return function(message)
    if message.from == self then return end
    self.unread[room.name] = self.unread[room.name] + 1
    if message.to == self then self.mentions = self.mentions + 1 end
  end
end

function Member:read(room)
  if self.unread[room.name] then
    self.shown = self.shown + #room:digest()
    self.unread[room.name] = 0
  end
end

function Room:join(member) self.listeners[#self.listeners + 1] = member:listener(self) end

function Room:post(message)
  self.latest[self.count % 4 + 1] = message
  self.count = self.count + 1
  for i = 1, #self.listeners do self.listeners[i](message) end
end

function Room:digest()
  local text = "#" .. self.name
  for i = 1, 4 do
    local message = self.latest[i]
    if message then text = text .. "\n" .. message.from.name .. ": " .. message.text end
  end
  return text
end

local members, rooms = {}, {}
for i = 0, 79 do members[i + 1] = setmetatable({ name = "member" .. i, unread = {}, mentions = 0, shown = 0 }, Member) end
for r = 0, 19 do
  local room = setmetatable({ name = "channel-" .. r, listeners = {}, latest = {}, count = 0 }, Room)
  for i = r % 7, 79, 7 do room:join(members[i + 1]) end
  rooms[r + 1] = room
end
for n = 0, 299999 do
  local from = members[random(80) + 1]
  local to = members[random(80) + 1]
  rooms[random(20) + 1]:post({ from = from, to = to, text = "see ticket " .. n })
  from:read(rooms[random(20) + 1])
end
print(members[6].mentions)
print(members[10].shown)
