-- Profiles each build that mk/without.mk makes, and the full build, on the
-- program that the technique suits. Records the places whose time differs most.
local timing = require "timing"

local PLACES = 3
local SAMPLES_PER_MS = 10
local WITHOUT, WITH = "build/bench/without.perf", "build/bench/with.perf"

--- What the book calls the place where a sample fell: a C function, the
--- instructions of one of the VM's routines, or the library.
---@param symbol string
---@param file string
---@return string
local function place_of(symbol, file)
  if not file:find("/monkey$") then return "the C library" end
  local routine = symbol:match("^run_(%u.*)")
  if not routine then return ("`%s`"):format(symbol:match("[^.]+")) end
  local steps = {}
  for step in (routine .. "_THEN_"):gmatch("(.-)_THEN_") do
    steps[#steps + 1] = ("`%s`"):format(step:match("^(.*)_[SLKG][SLKG][SLKG]_%u+$") or step)
  end
  return table.concat(steps, ", ")
end

--- Samples both builds at once on one core, so that whatever slows the machine
--- down slows them both.
---@param folder string
---@param program string
local function sample(folder, program)
  local record = "taskset -c 0 perf record -q -e cpu-clock:u -c %d -o %s %s/monkey bench/programs/%s/main.monkey"
  local period = 1000000 // SAMPLES_PER_MS
  local both = ("(%s & %s && wait $!) >/dev/null")
    :format(record:format(period, WITHOUT, folder, program), record:format(period, WITH, "build", program))
  assert(os.execute(both), both .. " failed")
end

---@param samples string a file that perf wrote
---@return table<string, number> milliseconds in each place
---@return number total
local function profile(samples)
  local places, total = {}, 0
  for symbol, file in timing.output_of("perf script -F ip,sym,dso -i " .. samples):gmatch("%x+ (%S+) %((.-)%)") do
    local place = place_of(symbol, file)
    places[place], total = (places[place] or 0) + 1 / SAMPLES_PER_MS, total + 1 / SAMPLES_PER_MS
  end
  return places, total
end

for name, suited, folder in timing.techniques() do
  local without, total_without, with, total_with = {}, math.huge, {}, math.huge
  for _ = 1, timing.ROUNDS do
    sample(folder, suited)
    local slow, total_slow = profile(WITHOUT)
    local fast, total_fast = profile(WITH)
    if total_slow + total_fast < total_without + total_with then
      without, total_without, with, total_with = slow, total_slow, fast, total_fast
    end
  end
  local places = {}
  for place in pairs(without) do
    places[#places + 1], with[place] = place, with[place] or 0
  end
  table.sort(places, function(a, b) return without[a] - with[a] > without[b] - with[b] end)
  local function record(place, before, after)
    timing.record("profile " .. name, place, "without", before)
    timing.record("profile " .. name, place, "with", after)
  end
  for i = 1, math.min(PLACES, #places) do
    local before, after = without[places[i]], with[places[i]]
    if before - after >= total_without / 100 then record(places[i], before, after) end
  end
  record("the whole program", total_without, total_with)
end
