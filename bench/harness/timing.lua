-- Timing commands, and writing down what was measured.
local timing = {}

local OUT = "build/bench/"
timing.ROUNDS = tonumber(os.getenv("ROUNDS")) or 5

---@param path string
---@return string?
function timing.read(path)
  local file <close> = io.open(path)
  return file and file:read("a")
end

---@param command string
---@return string
function timing.output_of(command)
  local pipe <close> = assert(io.popen(command))
  return (pipe:read("a"):gsub("\n$", ""))
end

--- Whether the command's program can be found. If not, says so.
---@param name string
---@param command string
---@return boolean
function timing.is_installed(name, command)
  local found = timing.output_of("command -v " .. command:match("%S+")) ~= ""
  if not found then io.stderr:write(name, " is not installed, and is left out\n") end
  return found
end

---@class Cost
---@field seconds number of CPU time
---@field kib number of peak resident memory
---@field output string

--- A shell command that runs another, and leaves what it cost in a lane's files.
---@param command string
---@param lane integer
---@return string
local function measured(command, lane)
  return ("%smeasure %s >%soutput-%d 2>%scost-%d"):format(OUT, command, OUT, lane, OUT, lane)
end

---@param lane integer
---@return Cost
local function cost_in(lane)
  local seconds, kib = timing.read(OUT .. "cost-" .. lane):match("(%S+) (%d+)\n$")
  return { seconds = tonumber(seconds), kib = tonumber(kib), output = timing.read(OUT .. "output-" .. lane) }
end

--- Runs the commands in turn, several times over, and keeps each one's least
--- time and least memory.
---@param commands string[]
---@param rounds integer?
---@param costs Cost[]? from earlier rounds, to be improved on
---@return Cost[]
function timing.interleaved(commands, rounds, costs)
  costs = costs or {}
  for _ = 1, rounds or timing.ROUNDS do
    for i, command in ipairs(commands) do
      assert(os.execute(measured(command, 1)), command .. " failed")
      local cost = cost_in(1)
      local best = costs[i] or cost
      best.seconds, best.kib = math.min(best.seconds, cost.seconds), math.min(best.kib, cost.kib)
      assert(cost.output == best.output, command .. " changed its output")
      costs[i] = best
    end
  end
  return costs
end

--- The first command's time over the second's, as a median. They run at once on
--- one core, so that whatever slows the machine down slows them both.
---@param first string
---@param second string
---@param rounds integer
---@return number
function timing.race(first, second, rounds)
  local both = ("taskset -c 0 %s & taskset -c 0 %s && wait $!"):format(measured(first, 1), measured(second, 2))
  local ratios = {}
  for i = 1, rounds do
    assert(os.execute(both), both .. " failed")
    local a, b = cost_in(1), cost_in(2)
    assert(a.output == b.output, first .. " gave the wrong output")
    ratios[i] = a.seconds / b.seconds
  end
  table.sort(ratios)
  return ratios[(rounds + 1) // 2]
end

--- Prints one row of the results.
---@param section string
---@param name string
---@param subject string
---@param value string|number
function timing.record(section, name, subject, value)
  print(table.concat({ section, name, subject, math.type(value) == "float" and ("%.5g"):format(value) or value }, "\t"))
end

--- The folder and the name of each benchmark program in the given folders of bench/.
---@param folders string separated by spaces
---@return fun(): string, string
function timing.programs(folders)
  return timing.output_of("ls -d " .. folders:gsub("%S+", "bench/%0/*/")):gmatch("(%S+/(%S+)/)")
end

--- The rows of bench/techniques.tsv: each technique's name, a program that it
--- suits, and the folder where mk/without.mk builds Monkey without it.
---@return fun(): string?, string?, string?
function timing.techniques()
  local lines = io.lines("bench/techniques.tsv")
  return function()
    local name, suited = (lines() or ""):match("(.-)\t(.-)\t")
    return name, suited, name and OUT .. "without-" .. name:gsub(" ", "-")
  end
end

return timing
