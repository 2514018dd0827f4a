-- Times every program, and the C interface's trees, on the builds that
-- mk/without.mk makes, against the full build.
-- A row of bench/techniques.tsv is: name, a program that it suits, its chunks.
local timing = require "timing"

-- Every ratio depends on the full build's time, so it is taken this many times.
local BASELINES = 3
-- The book quotes the suited program's ratio alone, so it gets more rounds.
local SUITED_ROUNDS = 5 * timing.ROUNDS

---@class Technique
---@field name string
---@field suits string
---@field folder string

---@type Technique[]
local techniques = {}
for line in io.lines("bench/techniques.tsv") do
  local name, suits = line:match("(.-)\t(.-)\t")
  techniques[#techniques + 1] = { name = name, suits = suits, folder = "build/bench/without-" .. name:gsub(" ", "-") }
end

--- Each technique's time over the median of the full build's times, whose runs
--- are spread among the others.
---@param entrants Technique[]
---@param full string the command for the full build
---@param without string the same for another, after the name of its folder
---@param rounds integer
---@return table<Technique, number>
local function slowdowns(entrants, full, without, rounds)
  local commands, entrant_at = {}, {}
  for i, technique in ipairs(entrants) do
    if (i - 1) * BASELINES % #entrants < BASELINES then commands[#commands + 1] = full end
    commands[#commands + 1] = technique.folder .. without
    entrant_at[#commands] = technique
  end
  local costs, baselines, ratios = timing.interleaved(commands, rounds), {}, {}
  for i, cost in ipairs(costs) do
    assert(cost.output == costs[1].output, commands[i] .. " gave the wrong output")
    if not entrant_at[i] then baselines[#baselines + 1] = cost.seconds end
  end
  table.sort(baselines)
  for i, technique in pairs(entrant_at) do
    ratios[technique] = costs[i].seconds / baselines[(#baselines + 1) // 2]
  end
  return ratios
end

--- Records every technique's slowdown on one subject.
---@param section string
---@param subject string
---@param full string
---@param without string
local function compare(section, subject, full, without)
  local suited, others = {}, {}
  for _, technique in ipairs(techniques) do
    table.insert(technique.suits == subject and suited or others, technique)
  end
  local closely = slowdowns(suited, full, without, SUITED_ROUNDS)
  local roughly = slowdowns(others, full, without, timing.ROUNDS)
  for _, technique in ipairs(techniques) do
    timing.record(section, technique.name, subject, closely[technique] or roughly[technique])
  end
end

for program in timing.programs() do
  local arguments = (" bench/programs/%s/main.monkey"):format(program)
  compare("without", program, "build/monkey" .. arguments, "/monkey" .. arguments)
end
compare("capi-without", "trees", "build/bench/ours trees", "/ours trees")
