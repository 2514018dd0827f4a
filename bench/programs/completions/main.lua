local seed = 5
local function random(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local SYLLABLES = { "ka", "lo", "mi", "ne", "ru", "sha", "ti", "vo", "we", "zu", "bra", "do" }
local function invent(length)
  local word = {}
  for i = 1, length do word[i] = SYLLABLES[random(1 + random(12)) + 1] end
  return word
end

local Trie = {}
Trie.__index = Trie
local function new_trie() return setmetatable({ children = {}, uses = 0 }, Trie) end

function Trie:learn(word)
  local node = self
  for i = 1, #word do
    if not node.children[word[i]] then node.children[word[i]] = new_trie() end
    node = node.children[word[i]]
  end
  node.uses = node.uses + 1
end

function Trie:find(prefix)
  local node = self
  for i = 1, #prefix do
    node = node.children[prefix[i]]
    if not node then break end
  end
  return node
end

function Trie:visit(text, found)
  if self.uses > 0 then found(text, self.uses) end
  for name, child in pairs(self.children) do child:visit(text .. name, found) end
end

local function suggest(trie, prefix)
  local best, node = { text = "", uses = 0 }, trie:find(prefix)
  if node then
    node:visit("", function(text, uses)
      if uses > best.uses or uses == best.uses and text < best.text then best = { text = text, uses = uses } end
    end)
  end
  return best
end

local trie, score = new_trie(), 0
for typed = 0, 199999 do
  trie:learn(invent(2 + random(4)))
  if typed % 5 == 0 then
    local best = suggest(trie, invent(3))
    score = score + #best.text + best.uses
  end
end
print(score)
