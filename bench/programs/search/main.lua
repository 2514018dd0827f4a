local seed = 41
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local floor = math.floor
local STEMS = { "transport", "environment", "government", "education", "industry", "research", "community", "technology" }
local function term()
  local stem = STEMS[random(8) + 1]
  return stem .. "-" .. random(1 + random(300))
end

local Index = {}
Index.__index = Index

function Index:add(page, word)
  if not self.postings[word] then self.postings[word] = {} end
  local list = self.postings[word]
  local newest = list[#list]
  if not newest or newest.page ~= page then
    newest = { page = page, uses = 0 }
    list[#list + 1] = newest
  end
  newest.uses = newest.uses + 1
end

function Index:best(words)
  local scores, most = {}, 0
  for i = 1, #words do
    local list = self.postings[words[i]] or {}
    for j = 1, #list do
      local title = list[j].page.title
      local score = (scores[title] or 0) + floor(list[j].uses * 1000 / #list)
      scores[title] = score
      if score > most then most = score end
    end
  end
  return most
end

local index, total = setmetatable({ postings = {} }, Index), 0
for n = 0, 1999 do
  local page = { title = "Annual report " .. n }
  for _ = 1, 60 do index:add(page, term()) end
  for _ = 1, 12 do total = total + index:best({ term(), term(), term() }) end
end
print(total)
