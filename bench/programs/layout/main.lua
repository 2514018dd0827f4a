local floor = math.floor
local seed = 3
local function random(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function max(a, b) return a > b and a or b end

local GAP = 4
local Label, Picture, Box = {}, {}, {}
Label.__index, Picture.__index, Box.__index = Label, Picture, Box

function Label:measure(room)
  local wanted = #self.text * 7
  self.width = wanted < room and wanted or room
  self.height = 12 * floor((wanted + room - 1) / room)
end

function Label:markup() return "<p>" .. self.text .. "</p>" end

function Picture:measure(room)
  self.width = max(floor(room / 2), self.size)
  self.height = floor(self.width * 3 / 4)
end

function Picture:markup() return "<img width=" .. self.width .. ">" end

function Box:measure(room)
  local across = self.style.flow == "row"
  local share = max(20, (across and floor(room / #self.children) or room) - self.style.padding)
  self.width, self.height = 0, 0
  for i = 1, #self.children do
    local child = self.children[i]
    child:measure(share)
    if across then
      self.width = self.width + child.width + GAP
      self.height = max(self.height, child.height)
    else
      self.width = max(self.width, child.width)
      self.height = self.height + child.height + GAP
    end
  end
end

function Box:markup()
  local text = "<div class=" .. self.style.flow .. ">"
  for i = 1, #self.children do text = text .. self.children[i]:markup() end
  return text .. "</div>"
end

local function build(parent, depth)
  if depth == 0 then
    if random(4) == 0 then
      return setmetatable({ parent = parent, size = 16 + random(64), width = 0, height = 0 }, Picture)
    end
    return setmetatable({ parent = parent, text = "item number " .. random(5000), width = 0, height = 0 }, Label)
  end
  local style = { flow = depth % 2 == 0 and "row" or "column", padding = random(6) }
  local box = setmetatable({ parent = parent, style = style, children = {}, width = 0, height = 0 }, Box)
  for i = 1, 2 + random(4) do box.children[i] = build(box, depth - 1) end
  return box
end

local page, check = build(false, 5), 0
for frame = 0, 2999 do
  local slot = random(#page.children) + 1
  page.children[slot] = build(page, 4)
  page:measure(800 + frame % 400)
  check = check + page.width + page.height + #page.children[slot]:markup()
end
print(("%d"):format(check))
