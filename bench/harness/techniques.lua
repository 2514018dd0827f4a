-- Races each build that mk/without.mk makes against the full build, on every
-- program, on collecting alone, and on the C interface's trees.
-- A row of bench/techniques.tsv is: name, a program that it suits, its chunks.
local timing = require "timing"

--- Links a build's objects in a shuffled order, which moves its code about.
---@param build string the build's folder
---@param seed integer
---@param output string
---@return string output
local function relinked(build, seed, output)
  local objects = {}
  math.randomseed(seed)
  for object in timing.output_of("ls " .. build .. "/release/*/*.o"):gmatch("%S+") do
    table.insert(objects, math.random(#objects + 1), object)
  end
  assert(os.execute(("${CC:-cc} -o %s %s"):format(output, table.concat(objects, " "))))
  return output
end

--- The median and the least gain, with both builds laid out anew for each race.
---@param folder string
---@param program string
---@return number, number
local function gain_over_layouts(folder, program)
  local gains = {}
  for round = 1, timing.ROUNDS do
    local without = relinked(folder, 2 * round, folder .. "/shuffled")
    local full = relinked("build", 2 * round + 1, folder .. "/shuffled-full")
    gains[round] = timing.race(without .. " " .. program, full .. " " .. program, 1)
  end
  table.sort(gains)
  return gains[(#gains + 1) // 2], gains[1]
end

for name, suited, folder in timing.techniques() do
  for source, program in timing.programs("programs") do
    if program == suited then
      local median, least = gain_over_layouts(folder, source .. "main.monkey")
      timing.record("without", name, program, median)
      timing.record("least-without", name, program, least)
    else
      local command = ("/monkey %smain.monkey"):format(source)
      timing.record("without", name, program, timing.race(folder .. command, "build" .. command, 1))
    end
  end
  local collecting = "/monkey bench/collecting.monkey"
  timing.record("without", name, "collecting", timing.race(folder .. collecting, "build" .. collecting, timing.ROUNDS))
  timing.record("capi-without", name, "trees", timing.race(folder .. "/ours trees", "build/bench/ours trees", timing.ROUNDS))
end
