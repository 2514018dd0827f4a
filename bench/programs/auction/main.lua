local TICKS = 200
local seed = 7
local function random(n)
  seed = seed * 16807 % 2147483647
  return seed % n
end

local Level, Trader, Side = {}, {}, {}
Level.__index, Trader.__index, Side.__index = Level, Trader, Side

function Level:add(order)
  if self.tail then self.tail.next = order else self.head = order end
  self.tail = order
end

function Level:drop()
  self.head = self.head.next
  if not self.head then self.tail = false end
end

function Trader:fill(amount, price)
  self.stock = self.stock + amount
  self.cash = self.cash - amount * price
end

local function new_side(sign)
  local levels = {}
  for price = 0, TICKS - 1 do levels[price] = setmetatable({ head = false, tail = false }, Level) end
  return setmetatable({ sign = sign, levels = levels, best = sign > 0 and 0 or TICKS - 1 }, Side)
end

function Side:rest(order, price)
  self.levels[price]:add(order)
  if (price - self.best) * self.sign > 0 then self.best = price end
end

function Side:hit(order, limit, report)
  while order.amount > 0 and (self.best - limit) * self.sign >= 0 do
    local level = self.levels[self.best]
    local other = level.head
    if other then
      local amount = other.amount < order.amount and other.amount or order.amount
      other.trader:fill(amount * self.sign, self.best)
      order.trader:fill(-amount * self.sign, self.best)
      other.amount = other.amount - amount
      order.amount = order.amount - amount
      if other.amount == 0 then level:drop() end
      report { buyer = self.sign > 0 and other.trader or order.trader, price = self.best, amount = amount }
    else
      self.best = self.best - self.sign
    end
  end
end

local traders = {}
for i = 0, 49 do traders[i] = setmetatable({ name = "firm" .. i, cash = 0, stock = 0 }, Trader) end
local bids, offers, bought, turnover = new_side(1), new_side(-1), {}, 0
local function report(trade)
  local name = trade.buyer.name
  bought[name] = (bought[name] or 0) + trade.amount
  turnover = turnover + trade.price * trade.amount
end
for _ = 1, 1200000 do
  local order = { trader = traders[random(50)], amount = 1 + random(100), next = false }
  local price = 90 + random(20)
  if random(2) == 0 then
    offers:hit(order, price, report)
    if order.amount > 0 then bids:rest(order, price) end
  else
    bids:hit(order, price, report)
    if order.amount > 0 then offers:rest(order, price) end
  end
end
print(("%d\n%d\n%d\n%d"):format(turnover, bought.firm7, traders[3].cash, traders[3].stock))
