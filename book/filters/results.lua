-- The benchmark results, as the tables and figures that the book, the README
-- and the manual print. A row of the file is: section, name, subject, value.
local results = {}

local INTERPRETERS = { "Lua", "LuaJIT -joff", "QuickJS", "CPython" }
local ALL = { "Monkey", "Lua", "LuaJIT -joff", "QuickJS", "CPython", "LuaJIT", "Node" }
local UNAVERAGED = "ephemeron-chain" -- Lua is quadratic on it

local data, order

---@param path string
function results.load(path)
  data, order = {}, {}
  for line in io.lines(path) do
    local section, name, subject, value = line:match("(.-)\t(.-)\t(.-)\t(.*)")
    data[section], order[section] = data[section] or {}, order[section] or {}
    if not data[section][name] then
      data[section][name] = {}
      table.insert(order[section], name)
    end
    data[section][name][subject] = section ~= "setting" and tonumber(value) or value
  end
end

--- The least of the named peers' values, and whose it is.
---@param row table<string, number>
---@param peers string[]
---@return number?, string?
local function best(row, peers)
  local winner
  for _, peer in ipairs(peers) do
    if row[peer] and (not winner or row[peer] < row[winner]) then winner = peer end
  end
  return row[winner], winner
end

--- The geometric mean and the least of `ratio` over one group of programs; or,
--- with no group, over all but the unseen.
---@param ratio fun(program: string): number?
---@param group string?
local function summarise(ratio, group)
  local logs, count, least = 0, 0, math.huge
  for _, program in ipairs(order.group) do
    local its = data.group[program].group
    local value = program ~= UNAVERAGED and (its == group or not group and its ~= "unseen") and ratio(program)
    if value then logs, count, least = logs + math.log(value), count + 1, math.min(least, value) end
  end
  return math.exp(logs / count), least
end

---@param peers string[]
local function speedup(peers)
  return function(program)
    local seconds = best(data.seconds[program], peers)
    return seconds and seconds / data.seconds[program].Monkey
  end
end

local function memory_ratio(program) return data.kib[program].Monkey / best(data.kib[program], INTERPRETERS) end

local function capi_speedup(workload)
  return data["capi-seconds"][workload].Boehm / data["capi-seconds"][workload].ours
end

--- The slowdown without the technique, on average and on the program that it
--- suits, and that program. (The greatest slowdown would often be mere noise.)
---@param technique string
local function without(technique)
  local slowdowns, suited = data.without[technique], nil
  for line in io.lines("bench/techniques.tsv") do
    local name, program = line:match("(.-)\t(.-)\t")
    if name == technique then suited = program end
  end
  return summarise(function(program) return slowdowns[program] end), slowdowns[suited], suited
end

local function times(ratio) return ("%.2f×"):format(ratio) end

local figures = {
  speedup = function() return times(summarise(speedup(INTERPRETERS))) end,
  worst = function() return times(select(2, summarise(speedup(INTERPRETERS)))) end,
  applications = function() return times(summarise(speedup(INTERPRETERS), "application")) end,
  unseen = function() return times(summarise(speedup(INTERPRETERS), "unseen")) end,
  ["unseen-worst"] = function() return times(select(2, summarise(speedup(INTERPRETERS), "unseen"))) end,
  ["unseen-memory"] = function() return times(summarise(memory_ratio, "unseen")) end,
  collector = function() return times(summarise(speedup(INTERPRETERS), "collector")) end,
  interpreter = function() return times(summarise(speedup(INTERPRETERS), "interpreter")) end,
  counting = function() return times(summarise(speedup({ "QuickJS", "CPython" }), "collector")) end,
  compilers = function() return times(summarise(speedup { "LuaJIT", "Node" })) end,
    ["compilers-methods"] = function() return times(speedup { "LuaJIT", "Node" } "methods") end,
  ["node-cycles"] = function() return times(speedup { "Node" } "cycles-short") end,
  memory = function() return times(summarise(memory_ratio)) end,
  pause = function() return times(data.pause.young.million / data.pause.young.empty) end,
  ["pause-empty"] = function() return ("%.0f"):format(data.pause.young.empty) end,
  ["pause-million"] = function() return ("%.0f"):format(data.pause.young.million) end,
  ["boehm-trees"] = function() return times(capi_speedup("trees")) end,
  ["boehm-cycles"] = function() return times(capi_speedup("cycles")) end,
}

--- One figure: a name above; or "mean:T", "gain:T" or "where:T" for the slowdown
--- without the technique T, on average and on the program that it suits, and that
--- program; or "collecting:T" or "trees:T" for the slowdown of bench/collecting.monkey
--- or of the C interface's trees.
---@param name string
---@return string
function results.figure(name)
  if not data then results.load("bench/results.tsv") end
  local part, technique = name:match("^(%a+):(.*)")
  if not part then return assert(figures[name], "there is no figure " .. name)() end
  if part == "trees" then return times(data["capi-without"][technique].trees) end
  if part == "collecting" then return times(data.without[technique].collecting) end
  local mean, gain, where = without(technique)
  return ({ mean = times(mean), gain = times(gain), where = where })[part]
end

--- A table with a row for each name in a section.
---@param section string
---@param heading string[]
---@param cells fun(name: string, row: table): string[]? nil to leave the row out
local function by_name(section, heading, cells)
  local rows = { heading }
  for _, name in ipairs(order[section] or {}) do
    local row = cells(name, data[section][name])
    rows[#rows + 1] = row and { name, table.unpack(row) }
  end
  return rows
end

local function by_runner(section, scale, format)
  return by_name(section, { "program", table.unpack(ALL) }, function(_, row)
    local cells = {}
    for i, runner in ipairs(ALL) do cells[i] = row[runner] and format:format(row[runner] * scale) or "" end
    return cells
  end)
end

---@param length number in blocks; the longest bars are cut short
local function bar(length) return ("▮"):rep(math.min(30, math.floor(length + 0.5))) end

local tables = {}

function tables.seconds() return by_runner("seconds", 1000, "%.0f") end

function tables.memory() return by_runner("kib", 1 / 1024, "%.1f") end

function tables.speedup()
  return by_name("seconds", { "program", "group", "best peer", "memory", "speed", "" }, function(program, row)
    local ratio = speedup(INTERPRETERS)(program)
    return { data.group[program].group, select(2, best(row, INTERPRETERS)), times(memory_ratio(program)),
      times(ratio), bar(ratio * 8) }
  end)
end

function tables.techniques()
  return by_name("without", { "without", "mean", "a program that it suits", "on that", "at least" }, function(technique)
    local mean, gain, where = without(technique)
    return { times(mean), where, times(gain), times(data["least-without"][technique][where]) }
  end)
end

function tables.boehm()
  return by_name("capi-seconds", { "workload", "ours (ms)", "Boehm (ms)", "ours (MiB)", "Boehm (MiB)" },
    function(name, row)
      local kib = data["capi-kib"][name]
      return { ("%.0f"):format(row.ours * 1000), ("%.0f"):format(row.Boehm * 1000),
        ("%.1f"):format(kib.ours / 1024), ("%.1f"):format(kib.Boehm / 1024) }
    end)
end

function tables.growth()
  return by_name("growth", { "work", "100,000 (ms)", "1,000,000 (ms)", "ratio" }, function(_, row)
    return { ("%.1f"):format(row.small * 1000), ("%.1f"):format(row.large * 1000), ("%.1f"):format(row.large / row.small) }
  end)
end

function tables.builtins()
  return by_name("nanoseconds", { "call", "ns" }, function(_, row) return { ("%.0f"):format(row.call) } end)
end

function tables.once()
  return by_name("milliseconds", { "task", "ms" }, function(_, row) return { ("%.1f"):format(row.once) } end)
end

function tables.survivors()
  local heaps = { "holds its key", "holds its map", "ring" }
  return by_name("survivors", { "runtime", "table", table.unpack(heaps) }, function(_, row)
    return { "`" .. row.table .. "`", row[heaps[1]], row[heaps[2]], row[heaps[3]] }
  end)
end

function tables.setting()
  local rows = { { "setting", "value" }, { "processor", data.setting.machine.processor },
    { "compiler", data.setting.machine.compiler } }
  for i = 2, #ALL do rows[#rows + 1] = { ALL[i], data.setting.version[ALL[i]] or "not installed" } end
  return rows
end

local function main_measures()
  return { { "measure", "result" },
    { "speed against the best peer interpreter of each program, geometric mean", figures.speedup() },
    { "the same, on the worst program", figures.worst() },
    { "peak memory against the leanest peer of each program, geometric mean", figures.memory() } }
end

function tables.headline()
  local rows = main_measures()
  table.insert(rows, 4, { "the mean speed on programs that the VM was not tuned to", figures.unseen() })
  return rows
end

function tables.targets()
  local rows = main_measures()
  rows[5] = { "speed on the collector programs against QuickJS and CPython", figures.counting() }
  rows[6] = { "a young collection's pause beside a million objects, against none", figures.pause() }
  rows[7] = { "speed of the C API against Boehm's collector: trees", figures["boehm-trees"]() }
  rows[8] = { "the same: small cycles", figures["boehm-cycles"]() }
  for i, goal in ipairs { "goal", "2.5×", "1.5×", "0.75×", "5×", "at most 2×", "2×", "1×" } do rows[i][3] = goal end
  return rows
end

--- The tables that are about one technique.
local technique_tables = {}

--- The slowdown of each program.
function technique_tables.without(technique)
  return by_name("group", { "program", "slowdown", "" }, function(program)
    local slowdown = data.without[technique][program]
    return slowdown and { times(slowdown), bar((slowdown - 1) * 25) }
  end)
end

--- Where the program that it suits spends the extra time.
function technique_tables.profile(technique)
  local heading = { ("profile of `%s` (ms)"):format(select(3, without(technique))), "before", "after" }
  assert(data["profile " .. technique], "there is no profile for " .. technique)
  return by_name("profile " .. technique, heading, function(_, row)
    return { ("%.0f"):format(row.without), ("%.0f"):format(row.with) }
  end)
end

--- One table, in Markdown: a name above, or "without:T" or "profile:T" for the technique T.
---@param name string
---@return string
function results.table(name)
  if not data then results.load("bench/results.tsv") end
  local kind, technique = name:match("^(%a+):(.*)")
  local rows = kind and technique_tables[kind](technique) or assert(tables[name], "there is no table " .. name)()
  table.insert(rows, 2, {})
  for i in ipairs(rows[1]) do rows[2][i] = "---" end
  for i, row in ipairs(rows) do rows[i] = "| " .. table.concat(row, " | ") .. " |\n" end
  return table.concat(rows)
end

return results
