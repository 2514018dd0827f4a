local seed = 37
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local Word, Any, Both, Either, Many = {}, {}, {}, {}, {}
for _, class in ipairs { Word, Any, Both, Either, Many } do class.__index = class end

function Word:match(words, at, after) return at < #words and words[at + 1] == self.word and after(at + 1) end
function Any.match(_, words, at, after) return at < #words and after(at + 1) end
function Either:match(words, at, after) return self.a:match(words, at, after) or self.b:match(words, at, after) end

function Both:match(words, at, after)
  return self.a:match(words, at, function(next) return self.b:match(words, next, after) end)
end

function Many:match(words, at, after)
  return self.part:match(words, at, function(next) return self:match(words, next, after) end) or after(at)
end

local WORDS = { "get", "put", "timeout", "retry", "ok", "denied" }
local function rule(parts)
  local word = setmetatable({ word = WORDS[random(6) + 1] }, Word)
  if parts == 0 then return word end
  local kind = random(4)
  local start = kind == 0 and setmetatable({ part = setmetatable({}, Any) }, Many)
    or kind == 1 and setmetatable({ part = word }, Many)
    or setmetatable({ a = word, b = setmetatable({ word = "ok" }, Word) }, Either)
  return setmetatable({ a = start, b = rule(parts - 1) }, Both)
end

local rules, alerts = {}, 0
for i = 1, 20 do rules[i] = rule(4) end
for _ = 1, 20000 do
  local line = {}
  for i = 1, 10 do line[i] = WORDS[random(6) + 1] end
  for i = 1, #rules do
    if rules[i]:match(line, 0, function(stop) return stop > 5 end) then alerts = alerts + 1 end
  end
end
print(alerts)
