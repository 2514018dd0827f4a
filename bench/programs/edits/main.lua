local function min(a, b) if a < b then return a else return b end end
local function abs(a) if a < 0 then return -a else return a end end
local function filled(size, item)
  local row = {}
  for i = 1, size do row[i] = item end
  return row
end

local function distance(a, b)
  local t = {}
  for i = 0, #a do t[i + 1] = filled(#b + 1, i) end
  for i = 2, #a + 1 do
    for j = 2, #b + 1 do
      t[i][j] = min(min(t[i - 1][j] + 3, t[i][j - 1] + 3), t[i - 1][j - 1] + abs(a[i - 1] - b[j - 1]))
    end
  end
  return t[#a + 1][#b + 1]
end

local seed = 1
local function sequence()
  local items = {}
  for i = 1, 100 do
    seed = seed * 1019 % 1048573
    items[i] = seed % 9
  end
  return items
end

local sum = 0
for _ = 1, 300 do sum = sum + distance(sequence(), sequence()) end
print(sum)
