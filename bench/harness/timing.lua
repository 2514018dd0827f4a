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

--- Runs the commands in turn, several times over, and keeps each one's least
--- time and least memory.
---@param commands string[]
---@param rounds integer? if not timing.ROUNDS
---@return Cost[]
function timing.interleaved(commands, rounds)
  local costs = {}
  for _ = 1, rounds or timing.ROUNDS do
    for i, command in ipairs(commands) do
      assert(os.execute(("%smeasure %s >%soutput 2>%scost"):format(OUT, command, OUT, OUT)), command .. " failed")
      local seconds, kib = timing.read(OUT .. "cost"):match("(%S+) (%d+)\n$")
      local best = costs[i] or { seconds = math.huge, kib = math.huge }
      costs[i] = { seconds = math.min(best.seconds, tonumber(seconds)), kib = math.min(best.kib, tonumber(kib)),
        output = timing.read(OUT .. "output") }
    end
  end
  return costs
end

--- Prints one row of the results.
---@param section string
---@param name string
---@param subject string
---@param value string|number
function timing.record(section, name, subject, value)
  print(table.concat({ section, name, subject, math.type(value) == "float" and ("%.5g"):format(value) or value }, "\t"))
end

--- The benchmark programs' names, in order.
---@return fun(): string
function timing.programs()
  return timing.output_of("ls bench/programs"):gmatch("%S+")
end

return timing
