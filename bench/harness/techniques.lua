-- Builds Monkey without each technique in turn, by leaving out its chunks, and
-- times every program, and the C interface's trees, against the full build.
-- A row of bench/techniques.tsv is: name, a program that it suits, its chunks.
local timing = require "timing"

-- Every ratio depends on the full build's time, so it is taken this many times.
local BASELINES = 5

---@param format string
local function run(format, ...) assert(os.execute(format:format(...))) end

local names, folders = {}, {}
for line in io.lines("bench/techniques.tsv") do
  local name, chunks = line:match("(.*)\t.*\t(.*)")
  local folder = "build/bench/without-" .. name:gsub(" ", "-")
  run('tools/tangle/tangle.sh --without "%s" --clean %s/tree', chunks, folder)
  run("make -s -j2 -f mk/release.mk TREE=%s/tree BUILD=%s WARNINGS=-w %s/monkey >/dev/null", folder, folder, folder)
  run("${CC:-cc} -O2 -Itangle -o %s/ours bench/capi/ours.c %s/release/heap/*.o", folder, folder)
  names[#names + 1], folders[#folders + 1] = name, folder
end

--- Records each technique's time over the median of the full build's times,
--- whose runs are spread among the others.
---@param section string
---@param subject string
---@param full string the command for the full build
---@param without string the same for another, after the name of its folder
local function compare(section, subject, full, without)
  local commands, name_at = {}, {}
  for i, name in ipairs(names) do
    if (i - 1) * BASELINES % #names < BASELINES then commands[#commands + 1] = full end
    commands[#commands + 1] = folders[i] .. without
    name_at[#commands] = name
  end
  local costs, baselines = timing.interleaved(commands), {}
  for i, cost in ipairs(costs) do
    assert(cost.output == costs[1].output, commands[i] .. " gave the wrong output")
    if not name_at[i] then baselines[#baselines + 1] = cost.seconds end
  end
  table.sort(baselines)
  local median = baselines[(#baselines + 1) // 2]
  for i, cost in ipairs(costs) do
    if name_at[i] then timing.record(section, name_at[i], subject, cost.seconds / median) end
  end
end

for program in timing.programs() do
  local arguments = (" bench/programs/%s/main.monkey"):format(program)
  compare("without", program, "build/monkey" .. arguments, "/monkey" .. arguments)
end
compare("capi-without", "trees", "build/bench/ours trees", "/ours trees")
