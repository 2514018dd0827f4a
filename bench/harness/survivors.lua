-- Counts the values that survive in each runtime's weak-keyed table, on the three heaps of chapter 17.
local timing = require "timing"

local HEAPS = { "holds its key", "holds its map", "ring" }

local runtimes = {
  { name = "Monkey", command = "build/monkey", suffix = "monkey", table = "weakmap()" },
  { name = "Lua", command = "lua5.4", suffix = "lua", table = '__mode = "k"' },
  { name = "Node", command = "node --expose-gc", suffix = "js", table = "WeakMap" },
  { name = "LuaJIT", command = "luajit", suffix = "lua", table = '__mode = "k"' },
  { name = "CPython", command = "python3", suffix = "py", table = "WeakKeyDictionary" },
  { name = "QuickJS", command = "qjs --std", suffix = "js", table = "WeakMap" },
}

for _, runtime in ipairs(runtimes) do
  if timing.is_installed(runtime.name, runtime.command) then
    timing.record("survivors", runtime.name, "table", runtime.table)
    local next_line = timing.output_of(runtime.command .. " bench/survivors/main." .. runtime.suffix):gmatch("[^\n]+")
    for _, heap in ipairs(HEAPS) do
      local after_one, after_ten = assert(next_line(), runtime.name .. " failed"):match("^(%d+)%s+(%d+)$")
      assert(after_one and after_one == after_ten, runtime.name .. " needed more than one collection")
      timing.record("survivors", runtime.name, heap, after_one)
    end
  end
end
