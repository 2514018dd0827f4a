local WIDTH, HEIGHT, ALIVE, DEAD = 64, 48, 1, 0
local seed = 42
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local function make(cell)
  local grid = {}
  for y = 0, HEIGHT - 1 do
    local row = {}
    for x = 0, WIDTH - 1 do row[x + 1] = cell(x, y) end
    grid[y + 1] = row
  end
  return grid
end

local function neighbours(grid, x, y)
  local n = 0
  for dy = -1, 1 do
    for dx = -1, 1 do
      if (dx ~= 0 or dy ~= 0) and grid[(y + dy + HEIGHT) % HEIGHT + 1][(x + dx + WIDTH) % WIDTH + 1] == ALIVE then
        n = n + 1
      end
    end
  end
  return n
end

local grid, lives = make(function() return random(2) end), 0
for _ = 1, 300 do
  local old = grid
  grid = make(function(x, y)
    local n = neighbours(old, x, y)
    if n == 3 or (n == 2 and old[y + 1][x + 1] == ALIVE) then
      lives = lives + 1
      return ALIVE
    end
    return DEAD
  end)
end
print(lives)
