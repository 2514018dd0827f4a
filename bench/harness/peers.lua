-- Runs every program on Monkey and on each peer that is installed.
local timing = require "timing"

local candidates = {
  { name = "Monkey", command = "build/monkey", suffix = "monkey", version = "--version" },
  { name = "Lua", command = "lua5.4", suffix = "lua", version = "-v" },
  { name = "LuaJIT -joff", command = "luajit -joff", suffix = "lua", version = "-v", no_ephemerons = true },
  { name = "QuickJS", command = "qjs -m", suffix = "js", version = "-h", no_ephemerons = true },
  { name = "CPython", command = "python3", suffix = "py", version = "--version", no_ephemerons = true },
  { name = "LuaJIT", command = "luajit", suffix = "lua", version = "-v", no_ephemerons = true, compiles = true },
  { name = "Node", command = "node", suffix = "js", version = "--version", compiles = true },
}

local runners = {}
for _, runner in ipairs(candidates) do
  if timing.is_installed(runner.name, runner.command) then
    runners[#runners + 1] = runner
    local version = timing.output_of(runner.command .. " " .. runner.version .. " 2>&1"):match("%d+[%d.-]+%d")
    timing.record("setting", "version", runner.name, version)
  end
end
-- A virtual machine may give a vague name, so we add the numbers of the design.
local processor, known = timing.read("/proc/cpuinfo"):gsub(
  ".-cpu family%s*: (%d+)%s*model%s*: (%d+)%s*model name%s*: ([^\n]*).*", "%3, family %1, model %2")
timing.record("setting", "machine", "processor", known == 1 and processor or "unknown")
timing.record("setting", "machine", "compiler", timing.output_of("${CC:-cc} -v 2>&1"):match("%a+ version %d[%d.]*"))

local HEATS, FINALS = 3, 2 * timing.ROUNDS

--- Times all the entrants, and then Monkey and the fastest peer interpreter
--- many times more, since theirs is the ratio that is published.
---@param entrants table[] of which Monkey is the first
---@param commands string[] one for each
---@return Cost[]
local function contest(entrants, commands)
  local costs, rival = timing.interleaved(commands, HEATS), 2
  for i = 3, #entrants do
    if not entrants[i].compiles and costs[i].seconds < costs[rival].seconds then rival = i end
  end
  if costs[rival] then timing.interleaved({ commands[1], commands[rival] }, FINALS, { costs[1], costs[rival] }) end
  return costs
end

for folder, program in timing.programs("programs unseen") do
  local source = timing.read(folder .. "main.monkey")
  local entrants, commands = {}, {}
  for _, runner in ipairs(runners) do
    local path = folder .. "main." .. runner.suffix
    if timing.read(path) and not (runner.no_ephemerons and source:find("weakmap")) then
      entrants[#entrants + 1], commands[#commands + 1] = runner, runner.command .. " " .. path
    end
  end
  timing.record("group", program, "group", source:match("Group: (%a+)"))
  for i, cost in ipairs(contest(entrants, commands)) do
    assert(cost.output == timing.read(folder .. "expected"), commands[i] .. " gave the wrong output")
    timing.record("seconds", program, entrants[i].name, cost.seconds)
    timing.record("kib", program, entrants[i].name, cost.kib)
  end
end

for _, workload in ipairs { "trees", "cycles" } do
  local costs = timing.interleaved({ "build/bench/ours " .. workload, "build/bench/boehm " .. workload }, FINALS)
  assert(costs[1].output == costs[2].output, "the collectors disagree on " .. workload)
  for i, name in ipairs { "ours", "Boehm" } do
    timing.record("capi-seconds", workload, name, costs[i].seconds)
    timing.record("capi-kib", workload, name, costs[i].kib)
  end
end

local empty, million = math.huge, math.huge
for _ = 1, timing.ROUNDS do
  local alone, beside = timing.output_of("build/bench/ours pause"):match("(%S+) (%S+)")
  empty, million = math.min(empty, tonumber(alone)), math.min(million, tonumber(beside))
end
timing.record("pause", "young", "empty", empty)
timing.record("pause", "young", "million", million)
