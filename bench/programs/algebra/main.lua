local seed = 43
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local function number(value) return { kind = "number", value = value } end
local function is(e, value) return e.kind == "number" and e.value == value end

local function sum(a, b)
  if is(a, 0) then return b end
  if is(b, 0) then return a end
  return { kind = "sum", left = a, right = b }
end

local function product(a, b)
  if is(a, 0) or is(b, 1) then return a end
  if is(b, 0) or is(a, 1) then return b end
  return { kind = "product", left = a, right = b }
end

local NAMES = { "x", "y", "time" }
local function invent(depth)
  if depth == 0 then
    if random(3) == 0 then return number(random(9)) end
    return { kind = "variable", name = NAMES[random(3) + 1] }
  end
  local make = random(2) == 0 and sum or product
  return make(invent(depth - 1), invent(random(depth)))
end

local function derive(e, name)
  local kind = e.kind
  if kind == "number" then return number(0) end
  if kind == "variable" then return number(e.name == name and 1 or 0) end
  local left, right = derive(e.left, name), derive(e.right, name)
  if kind == "sum" then return sum(left, right) end
  return sum(product(left, e.right), product(e.left, right))
end

local function show(e)
  local kind = e.kind
  if kind == "number" then return tostring(e.value) end
  if kind == "variable" then return e.name end
  if kind == "sum" then return "(" .. show(e.left) .. " + " .. show(e.right) .. ")" end
  return show(e.left) .. " " .. show(e.right)
end

local written = 0
for n = 0, 15999 do written = written + #show(derive(derive(invent(6), "x"), NAMES[n % 3 + 1])) end
print(written)
