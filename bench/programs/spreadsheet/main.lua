local seed = 11
local function random(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function each(items, f)
  for i = 1, #items do f(items[i]) end
end

local Cell = {}
Cell.__index = Cell

function Cell:get()
  if self.stale then self.value, self.stale = self.formula(), false end
  return self.value
end

function Cell:spoil()
  each(self.readers, function(reader)
    if not reader.stale then
      reader.stale = true
      reader:spoil()
    end
  end)
end

function Cell:set(value)
  self.value = value
  self:spoil()
end

function Cell:define(inputs, make)
  each(inputs, function(input) input.readers[#input.readers + 1] = self end)
  self.formula, self.stale = make(inputs), true
end

local function sum(inputs)
  return function()
    local total = 0
    each(inputs, function(c) total = total + c:get() end)
    return total % 10007
  end
end

local function greatest(inputs)
  return function()
    local most = 0
    each(inputs, function(c) if c:get() > most then most = c:get() end end)
    return most
  end
end

local function choice(inputs)
  return function()
    if inputs[1]:get() % 2 == 0 then return inputs[2]:get() end
    return inputs[3]:get() + 1
  end
end

local COLUMNS, ROWS = { "A", "B", "C", "D", "E", "F", "G", "H" }, 60
local function session()
  local sheet = {}
  local function at(column, row) return sheet[COLUMNS[column + 1] .. row % ROWS] end
  for column = 0, #COLUMNS - 1 do
    for row = 0, ROWS - 1 do
      local cell = setmetatable({ formula = false, value = 0, stale = false, readers = {} }, Cell)
      sheet[COLUMNS[column + 1] .. row] = cell
      if column > 0 then
        local inputs = { at(column - 1, row), at(column - 1, row + 1), at(random(column), row + random(4)) }
        cell:define(inputs, ({ sum, greatest, choice })[random(3) + 1])
      end
    end
  end
  local check = 0
  for _ = 1, 400 do
    at(0, random(ROWS)):set(random(1000))
    for row = 0, ROWS - 1, 3 do check = check + at(7, row):get() end
  end
  return check
end

local total = 0
for _ = 1, 100 do total = total + session() end
print(("%d"):format(total))
