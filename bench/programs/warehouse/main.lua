local seed = 23
local function random(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local function sort(items, before)
  for i = 2, #items do
    local item, j = items[i], i
    while j > 1 and before(item, items[j - 1]) do
      items[j] = items[j - 1]
      j = j - 1
    end
    items[j] = item
  end
end

local KINDS = { "bolt", "bracket", "washer", "hinge", "castor", "dowel" }
local stock, history = {}, nil
local function record_for(kind, size)
  local code = kind .. "-" .. size
  if not stock[code] then stock[code] = { code = code, count = 0, price = 5 + size % 40 } end
  return stock[code]
end

local function change(record, field, by)
  record[field] = record[field] + by
  history = { function() record[field] = record[field] - by end, history }
end

local commands = {
  deliver = function(record) change(record, "count", 10 + random(20)) end,
  sell = function(record) if record.count >= 8 then change(record, "count", -8) end end,
  reprice = function(record) change(record, "price", 1) end,
  undo = function()
    if history then
      history[1]()
      history = history[2]
    end
  end,
}
local VERBS = { "deliver", "sell", "sell", "sell", "reprice", "undo" }
local function worth(record) return record.count * record.price end

local function report(kind)
  local rows = {}
  for i = 0, 59 do rows[i + 1] = record_for(kind, i * 7) end
  sort(rows, function(a, b) return worth(a) > worth(b) end)
  local text = ""
  for i = 1, 20 do text = text .. rows[i].code .. ": " .. worth(rows[i]) .. "\n" end
  return text
end

local written = 0
for n = 1, 1000000 do
  commands[VERBS[random(6) + 1]](record_for(KINDS[random(6) + 1], random(500)))
  if n % 1000 == 0 then written, history = written + #report(KINDS[random(6) + 1]), nil end
end
print(written .. "\n" .. worth(stock["hinge-77"]))
