local seed = 53
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local BUILDS = 4500

local function generate(count, make)
  local items = {}
  for i = 1, count do items[i] = make(i - 1) end
  return items
end

local function map(items, change)
  local changed = {}
  for i = 1, #items do changed[i] = change(items[i]) end
  return changed
end

local function pick(items) return items[random(#items) + 1] end

local Source, Target, Project = {}, {}, {}
Source.__index, Target.__index, Project.__index = Source, Target, Project

function Source.new(name) return setmetatable({ name = name, digest = random(1000003), changed = 0 }, Source) end
function Source:edit(now) self.digest, self.changed = random(1000003), now end
function Source:update() return self.changed end

function Target.new(name, needs, recipe)
  return setmetatable({ name = name, needs = needs, recipe = recipe, digest = 0, changed = -1, checked = -1 }, Target)
end

-- Gives the time at which the target's contents last changed.
function Target:update(project)
  if self.checked == project.now then return self.changed end
  local stale, needs = false, self.needs
  for i = 1, #needs do
    if project.files[needs[i]]:update(project) > self.checked then stale = true end
  end
  if stale then
    local digest = self.recipe(self.name, map(needs, function(name) return project.files[name] end))
    if digest ~= self.digest then self.digest, self.changed = digest, project.now end
  end
  self.checked = project.now
  return self.changed
end

function Project:add(file)
  self.files[file.name] = file
  return file.name
end

function Project:tool(program, salt)
  self.runs[program] = 0
  return function(output, inputs)
    local command, digest = program .. " -o " .. output, salt
    for i = 1, #inputs do
      command = command .. " " .. inputs[i].name
      digest = (digest * 31 + inputs[i].digest) % 1000003
    end
    self.runs[program] = self.runs[program] + 1
    self.logged = self.logged + #command
    return digest
  end
end

function Project:build(name)
  self.files[name]:update(self)
  self.now = self.now + 1
end

local project = setmetatable({ files = {}, now = 0, runs = {}, logged = 0 }, Project)
local compile, archive, link = project:tool("cc", 1), project:tool("ar", 2), project:tool("ld", 3)
local headers = generate(60, function(i) return project:add(Source.new("include/api" .. i .. ".h")) end)
local sources = generate(300, function(i) return project:add(Source.new("src/unit" .. i .. ".c")) end)
local objects = generate(300, function(i)
  local needs = generate(2 + random(4), function() return pick(headers) end)
  needs[#needs + 1] = sources[i + 1]
  return project:add(Target.new("out/unit" .. i .. ".o", needs, compile))
end)
local libraries = generate(30, function(i)
  local needs = generate(10, function(j) return objects[10 * i + j + 1] end)
  return project:add(Target.new("out/lib" .. i .. ".a", needs, archive))
end)
local programs = generate(12, function(i)
  return project:add(Target.new("bin/tool" .. i, generate(6, function() return pick(libraries) end), link))
end)
project:add(Target.new("release", programs, archive))
while project.now < BUILDS do
  for _ = 1, 1 + random(3) do project.files[pick(random(5) == 0 and headers or sources)]:edit(project.now) end
  project:build(random(3) == 0 and pick(programs) or "release")
end
local runs = project.runs
print(table.concat({ runs.cc, runs.ar, runs.ld, project.logged, project.files.release.digest }, "\n"))
