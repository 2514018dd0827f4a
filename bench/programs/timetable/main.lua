local floor = math.floor
local seed = 19
local function random(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local PERIODS = 10
local function all(items, test)
  for i = 1, #items do
    if not test(items[i]) then return false end
  end
  return true
end

local Lesson, Search = {}, {}
Lesson.__index, Search.__index = Lesson, Search

function Lesson:require(rule) self.rules[#self.rules + 1] = rule end

local function apart(other) return function(period) return other.period ~= period end end
local function another_day(other) return function(period) return floor(other.period / 5) ~= floor(period / 5) end end
local function not_before(earliest) return function(period) return period % 5 >= earliest end end

function Search:place(n)
  if n > #self.lessons then return true end
  local lesson, period = self.lessons[n], 0
  while period < PERIODS and self.steps < 3000 do
    self.steps = self.steps + 1
    if all(lesson.rules, function(rule) return rule(period) end) then
      lesson.period = period
      if self:place(n + 1) then return true end
    end
    period = period + 1
  end
  lesson.period = -1
  return false
end

local function school()
  local lessons = {}
  for n = 1, 30 do
    local teacher, form = "teacher " .. random(7), "form " .. random(6)
    local lesson = setmetatable({ teacher = teacher, form = form, period = -1, rules = {} }, Lesson)
    for i = 1, n - 1 do
      local other = lessons[i]
      if other.teacher == lesson.teacher and other.form == lesson.form and random(3) == 0 then
        lesson:require(another_day(other))
      elseif other.teacher == lesson.teacher or other.form == lesson.form then
        lesson:require(apart(other))
      end
    end
    if random(4) == 0 then lesson:require(not_before(1 + random(3))) end
    lessons[n] = lesson
  end
  return lessons
end

local solved, steps = 0, 0
for _ = 1, 900 do
  local search = setmetatable({ lessons = school(), steps = 0 }, Search)
  if search:place(1) then solved = solved + 1 end
  steps = steps + search.steps
end
print(solved .. "\n" .. steps)
