local seed = 601
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local floor = math.floor
local Window, Monitor = {}, {}
Window.__index, Monitor.__index = Window, Monitor

function Window.new(size) return setmetatable({ size = size, values = {}, count = 0, sum = 0 }, Window) end

function Window:add(value)
  local slot = self.count % self.size + 1
  self.sum = self.sum - (self.values[slot] or 0) + value
  self.values[slot] = value
  self.count = self.count + 1
end

function Window:mean() return floor(self.sum / #self.values) end

function Window:fold(result, combine)
  local values = self.values
  for i = 1, #values do result = combine(result, values[i]) end
  return result
end

local function mean_above(limit)
  return function(window) return window:mean() > limit end
end

local function peak_above(limit)
  return function(window)
    return window:fold(0, function(peak, value) return value > peak and value or peak end) > limit
  end
end

local function often_above(limit, times)
  return function(window)
    return window:fold(0, function(count, value) return value > limit and count + 1 or count end) >= times
  end
end

local RULES = {
  cpu = { { name = "busy", test = mean_above(60) }, { name = "saturated", test = often_above(90, 3) } },
  latency = { { name = "slow", test = mean_above(290) }, { name = "spike", test = peak_above(495) } },
  errors = { { name = "failing", test = often_above(7, 5) } },
}

function Monitor.new(notify) return setmetatable({ windows = {}, firing = {}, notify = notify }, Monitor) end

function Monitor:ingest(sample)
  local series = sample.host .. "." .. sample.metric
  local window = self.windows[series]
  if not window then
    window = Window.new(12)
    self.windows[series] = window
  end
  window:add(sample.value)
  if window.count % 3 == 0 then self:evaluate(series, window, RULES[sample.metric], sample.time) end
end

function Monitor:evaluate(series, window, rules, time)
  for i = 1, #rules do
    local alert = series .. ":" .. rules[i].name
    local since = self.firing[alert]
    if rules[i].test(window) then
      if not since then
        self.firing[alert] = time
        self.notify("raised", alert .. " at mean " .. window:mean())
      end
    elseif since then
      self.firing[alert] = nil
      self.notify("resolved", alert .. " after " .. (time - since) .. " ticks")
    end
  end
end

local counts, latest = { raised = 0, resolved = 0 }, ""
local monitor = Monitor.new(function(state, message)
  counts[state] = counts[state] + 1
  latest = state .. " " .. message
end)
local hosts = {}
for i = 0, 99 do hosts[i + 1] = "web" .. i end
for time = 1, 1800 do
  for i = 1, #hosts do
    monitor:ingest({ host = hosts[i], metric = "cpu", value = random(100), time = time })
    monitor:ingest({ host = hosts[i], metric = "latency", value = random(500), time = time })
    monitor:ingest({ host = hosts[i], metric = "errors", value = random(10), time = time })
  end
end
print(counts.raised)
print(counts.resolved)
print(latest)
