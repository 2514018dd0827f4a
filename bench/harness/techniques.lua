-- Races each build that mk/without.mk makes against the full build, on every
-- program, on collecting alone, and on the C interface's trees.
-- A row of bench/techniques.tsv is: name, a program that it suits, its chunks.
local timing = require "timing"

for name, suited, folder in timing.techniques() do
  for source, program in timing.programs("programs") do
    local command = ("/monkey %smain.monkey"):format(source)
    local rounds = program == suited and timing.ROUNDS or 1
    timing.record("without", name, program, timing.race(folder .. command, "build" .. command, rounds))
  end
  local collecting = "/monkey bench/collecting.monkey"
  timing.record("without", name, "collecting", timing.race(folder .. collecting, "build" .. collecting, timing.ROUNDS))
  timing.record("capi-without", name, "trees", timing.race(folder .. "/ours trees", "build/bench/ours trees", timing.ROUNDS))
end
