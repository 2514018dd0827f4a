local seed = 17
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local FOLDERS = { "src", "documents", "tests", "pictures", "build", "downloads" }
local Entry = {}
Entry.__index = Entry

local function new_entry(parent, name, entries)
  return setmetatable({ parent = parent, name = name, entries = entries, size = 0 }, Entry)
end

function Entry:path() return self.parent and self.parent:path() .. "/" .. self.name or "" end

function Entry:grow(by)
  local entry = self
  while entry do
    entry.size = entry.size + by
    entry = entry.parent
  end
end

function Entry:open(name, is_folder)
  local entry = self.entries[name]
  if not entry then
    entry = new_entry(self, name, is_folder and {})
    self.entries[name] = entry
  end
  return entry
end

function Entry:remove()
  self.parent:grow(-self.size)
  self.parent.entries[self.name] = nil
end

local root, logged = new_entry(false, "", {}), 0
for _ = 1, 600000 do
  local folder = root
  for _ = 1, 2 + random(3) do folder = folder:open(FOLDERS[random(6) + 1], true) end
  local file = folder:open("file" .. random(12) .. ".txt", false)
  local action = random(100)
  if action < 70 then
    file:grow(random(4096))
  elseif action < 85 then
    logged = logged + #file:path()
  elseif action < 99 then
    file:remove()
  else
    folder:remove()
  end
end
print(root.size)
print(logged)
