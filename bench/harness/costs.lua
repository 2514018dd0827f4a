-- What single features cost, and how their cost grows with ten times the work.
local timing = require "timing"

local files = 0

---@param source string
---@return string command that runs it
local function program(source)
  files = files + 1
  local path = ("build/bench/cost-%d.monkey"):format(files)
  local file <close> = assert(io.open(path, "w"))
  file:write(source)
  return "build/monkey " .. path
end

---@param setup string
---@param body string run with i from 0 to n
---@param after string?
---@return fun(n: integer): string
local function loop(setup, body, after)
  return function(n)
    return ("let n = %d; %s; let i = 0; while (i < n) { %s; i = i + 1; } %s"):format(n, setup, body, after or "")
  end
end

local keys = "let ks = []; while (len(ks) <= n) { ks = push(ks, []) }"
local growing = {
  { "a shuffled ephemeron chain", loop(keys .. "let m = weakmap()",
    "let j = i * 7919 % n; m[ks[j]] = ks[j + 1]", "let head = ks[0]; ks = null; gc(); head = null; gc()") },
  { "one key in many maps", loop("let k = []; let ms = []",
    "let m = weakmap(); m[k] = [m[k]]; ms = push(ms, m)", "gc(); k = null") },
  { "many guards", loop("let g = guardian()", "guard(g, []); guard(g, [], i)", "gc(); while (poll(g) != null) {}") },
  { "a hash used as a queue", loop("let h = {}", "h[i] = i; delete(h, i - n / 10)") },
  { "keys with equal low bits", loop("let h = {}", "h[i * 4294967296] = i") },
  { "appending to an array", loop("class B {} let b = new B(); b.a = []", "b.a = push(b.a, i)") },
  { "appending to a string", loop('let h = {1: ""}', 'h[1] = h[1] + "some text " + str(i)') },
  { "a long source", function(n) return ("let f = fn(a) { [a + 1, a] };\n"):rep(n // 5) end },
}
for _, case in ipairs(growing) do
  local costs = timing.interleaved { program(case[2](100000)), program(case[2](1000000)) }
  timing.record("growth", case[1], "small", costs[1].seconds)
  timing.record("growth", case[1], "large", costs[2].seconds)
end

local CALLS = 2000000
local things = [[class C {} let a = [1, 2, 3]; let h = {"k": 1}; let w = weak(a); let e = ephemeron(a, 1);
  let g = guardian(); let spilled = new C(); spilled.x = 0]]
local calls = {
  "len(a)", "first(a)", "last(a)", "rest(a)", "push(a, i)", "keys(h)", "delete(h, i)", "str(i)", "str(a)", "puts(i)",
  "live()", "refcount(a)", "weak(a)", "deref(w)", "soft(a)", "ephemeron(a, i)", "ephemeron_key(e)",
  "ephemeron_value(e)", "weakmap()", "guardian()", "guard(g, [], i); poll(g)", "gc()", "spilled.x = i",
}
local commands = { program(loop(things, "")(CALLS)) }
for i, call in ipairs(calls) do commands[i + 1] = program(loop(things, call)(CALLS)) end
local costs = timing.interleaved(commands)
for i, call in ipairs(calls) do
  timing.record("nanoseconds", call, "call", (costs[i + 1].seconds - costs[1].seconds) / CALLS * 1e9)
end

local chain = loop("class N { constructor(a) { this.a = a } } let c = null", "c = new N(c)", "gc();")(10000000)
-- Enough collections that building the chain is a small part of the time.
local COLLECTIONS = 20
local once = timing.interleaved { program(""), program(chain), program(chain .. (" gc();"):rep(COLLECTIONS)) }
timing.record("milliseconds", "starting up", "once", once[1].seconds * 1000)
timing.record("milliseconds", "gc() on ten million objects", "once",
  (once[3].seconds - once[2].seconds) / COLLECTIONS * 1000)
