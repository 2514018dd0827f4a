local seed = 23
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local PAGES = 22000

local Scope, Text, Variable, Condition, Loop = {}, {}, {}, {}, {}
Scope.__index, Text.__index, Variable.__index, Condition.__index, Loop.__index = Scope, Text, Variable, Condition, Loop

function Scope.new(names, parent) return setmetatable({ names = names, parent = parent }, Scope) end

function Scope:lookup(path)
  local scope = self
  while scope.names[path[1]] == nil do scope = scope.parent end
  local value = scope.names
  for i = 1, #path do value = value[path[i]] end
  return value
end

local function render_all(nodes, scope)
  local text = ""
  for i = 1, #nodes do text = text .. nodes[i]:render(scope) end
  return text
end

function Text.new(text) return setmetatable({ text = text }, Text) end
function Text:render() return self.text end

function Variable.new(path, filter) return setmetatable({ path = path, filter = filter }, Variable) end
function Variable:render(scope) return self.filter(scope:lookup(self.path)) end

function Condition.new(path, yes, no) return setmetatable({ path = path, yes = yes, no = no }, Condition) end
function Condition:render(scope) return render_all(scope:lookup(self.path) and self.yes or self.no, scope) end

function Loop.new(name, path, body) return setmetatable({ name = name, path = path, body = body }, Loop) end
function Loop:render(scope)
  local items, text = scope:lookup(self.path), ""
  for i = 1, #items do text = text .. render_all(self.body, Scope.new({ [self.name] = items[i], index = i }, scope)) end
  return text
end

local function wrap(tag)
  return function(value) return "<" .. tag .. ">" .. value .. "</" .. tag .. ">" end
end

local function plural(noun)
  return function(count) return count .. " " .. noun .. (count == 1 and "" or "s") end
end

local page = {
  Variable.new({ "site", "name" }, wrap("h1")),
  Condition.new({ "user", "known" },
    { Text.new("Welcome back, "), Variable.new({ "user", "name" }, tostring) }, { Text.new("Sign in") }),
  Loop.new("post", { "posts" }, {
    Text.new("\n<article>"), Variable.new({ "index" }, tostring), Variable.new({ "post", "title" }, wrap("h2")),
    Text.new(" by "), Variable.new({ "post", "author", "name" }, wrap("em")),
    Condition.new({ "post", "author", "staff" }, { Text.new(" of "), Variable.new({ "site", "name" }, tostring) }, {}),
    Loop.new("tag", { "post", "tags" }, { Text.new(" #"), Variable.new({ "tag" }, tostring) }),
    Text.new(", "), Variable.new({ "post", "likes" }, plural("like")), Text.new("</article>"),
  }),
}
local topics = { "news", "travel", "food", "music", "science", "gardening" }

local function new_post(number)
  local tags = {}
  for i = 1, random(4) do tags[i] = topics[random(6) + 1] end
  local author = { name = "writer" .. random(40), staff = random(3) == 0 }
  return { title = "Story " .. number, author = author, tags = tags, likes = 0 }
end

local posts = {}
for i = 0, 7 do posts[i + 1] = new_post(i) end
local globals = Scope.new({ site = { name = "The Daily Monkey" }, posts = posts }, nil)
local served, html = 0, ""
for n = 0, PAGES - 1 do
  if n % 10 == 0 then
    local slot = random(8) + 1
    posts[slot] = new_post(n)
  end
  local liked = posts[random(8) + 1]
  liked.likes = liked.likes + 1
  html = render_all(page, Scope.new({ user = { name = "visitor" .. n, known = random(4) > 0 } }, globals))
  served = served + #html
end
print(served)
print(html)
