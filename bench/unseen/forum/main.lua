local seed = 211
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local WORDS = { "I", "think", "this", "is", "wrong", "great", "because", "the", "source", "says", "otherwise", "casino" }
local RULES = {
  function(comment) if comment.score < -1 then return "low score" end end,
  function(comment) if comment.spam > 1 then return "spam" end end,
  function(comment) if comment.author.karma < 0 and #comment.text < 16 then return "low effort" end end,
}

local function sort(items, before)
  for i = 2, #items do
    local item, j = items[i], i
    while j > 1 and before(item, items[j - 1]) do
      items[j] = items[j - 1]
      j = j - 1
    end
    items[j] = item
  end
end

local Comment, Thread = {}, {}
Comment.__index, Thread.__index = Comment, Thread

function Comment.new(author)
  local self = setmetatable({ author = author, replies = {}, voters = {}, score = 0, spam = 0, text = "" }, Comment)
  for _ = 1, 3 + random(6) do
    local word = WORDS[random(12) + 1]
    if word == "casino" then self.spam = self.spam + 1 end
    self.text = self.text .. " " .. word
  end
  self:moderate()
  return self
end

function Comment:moderate()
  for i = 1, #RULES do
    self.hidden = RULES[i](self)
    if self.hidden then return end
  end
end

function Comment:vote(user, value)
  local change = value - (self.voters[user.name] or 0)
  self.voters[user.name] = value
  self.score = self.score + change
  self.author.karma = self.author.karma + change
  self:moderate()
end

function Comment:render(indent)
  if self.hidden then return indent .. "[hidden: " .. self.hidden .. "]\n" end
  local page = indent .. self.author.name .. " (" .. self.score .. "):" .. self.text .. "\n"
  local replies = self.replies
  sort(replies, function(a, b) return a.score > b.score end)
  for i = 1, #replies do page = page .. replies[i]:render(indent .. "  ") end
  return page
end

function Thread.new(author)
  local root = Comment.new(author)
  return setmetatable({ root = root, comments = { root } }, Thread)
end

function Thread:pick() return self.comments[random(#self.comments) + 1] end

function Thread:reply(parent, author)
  local comment = Comment.new(author)
  parent.replies[#parent.replies + 1] = comment
  self.comments[#self.comments + 1] = comment
end

local users, threads = {}, {}
for i = 0, 299 do users[i + 1] = { name = "user" .. i, karma = 0 } end
for i = 1, 50 do threads[i] = Thread.new(users[random(300) + 1]) end
local served = 0
for _ = 1, 180000 do
  local slot = random(50) + 1
  local thread = threads[slot]
  local user = users[random(300) + 1]
  local action = random(20)
  if #thread.comments >= 60 then threads[slot] = Thread.new(user)
  elseif action < 4 then thread:reply(thread:pick(), user)
  elseif action < 15 then thread:pick():vote(user, 1)
  elseif action < 18 then thread:pick():vote(user, -1)
  else served = served + #thread.root:render("") end
end
print(served)
print(users[4].karma)
