local seed = 79
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local DAYS = 2000

local function sum(items, value)
  local total = 0
  for i = 1, #items do total = total + value(items[i]) end
  return total
end

local function generate(count, make)
  local items = {}
  for i = 1, count do items[i] = make(i - 1) end
  return items
end

local Customer, Order = {}, {}
Customer.__index, Order.__index = Customer, Order

function Customer.new(name, tier)
  return setmetatable({ name = name, tier = tier, spent = 0, outcomes = {}, last_notice = "" }, Customer)
end

function Customer:notify(order, outcome)
  self.outcomes[outcome] = (self.outcomes[outcome] or 0) + 1
  self.last_notice = order.id .. ": " .. outcome
end

function Customer:report()
  return self.name .. " spent " .. self.spent .. " on " .. (self.outcomes.shipped or 0) .. " orders; " .. self.last_notice
end

function Order.new(id, customer, lines)
  return setmetatable({ id = id, customer = customer, lines = lines, state = "new", due = 0 }, Order)
end

function Order:subtotal() return sum(self.lines, function(line) return line.product.price * line.quantity end) end

function Order:close(outcome)
  self.state = "closed"
  self.customer:notify(self, outcome)
end

function Order:advance(rules, discounts)
  if self.state == "new" then
    for i = 1, #rules do
      local problem = rules[i](self)
      if problem then return self:close(problem) end
    end
    self.state = "accepted"
  elseif self.state == "accepted" then
    self.due = self:subtotal() - sum(discounts, function(discount) return discount(self) end)
    self.state = "invoiced"
  elseif self.state == "invoiced" then
    local roll = random(20)
    if roll == 0 then self:close("cancelled") elseif roll < 12 then self.state = "paid" end
  else
    self.customer.spent = self.customer.spent + self.due
    self:close("shipped")
  end
end

local function rule(problem, holds)
  return function(order)
    if not holds(order) then return problem end
  end
end

local function tier_discount(tier, percent)
  return function(order) return order.customer.tier == tier and math.floor(order:subtotal() * percent / 100) or 0 end
end

local function bulk_discount(category, least, each)
  local function saving(line)
    return line.product.category == category and line.quantity >= least and each * line.quantity or 0
  end
  return function(order) return sum(order.lines, saving) end
end

local rules = {
  rule("too small", function(order) return order:subtotal() >= 1500 end),
  rule("too heavy", function(order)
    return sum(order.lines, function(line) return line.product.weight * line.quantity end) <= 200
  end),
  rule("over limit", function(order) return order.customer.tier ~= "basic" or order:subtotal() <= 40000 end),
}
local discounts = {
  tier_discount("gold", 10), tier_discount("silver", 5), bulk_discount("books", 3, 50), bulk_discount("toys", 4, 80),
}
local categories, tiers = { "books", "toys", "tools", "food" }, { "basic", "silver", "gold" }
local products = generate(200, function(i)
  return { category = categories[i % 4 + 1], price = 200 + random(5000), weight = 1 + random(20) }
end)
local customers = generate(500, function(i) return Customer.new("customer" .. i, tiers[random(3) + 1]) end)
local function new_line() return { product = products[random(200) + 1], quantity = 1 + random(5) } end
local open = {}
for day = 0, DAYS - 1 do
  local still_open = generate(60, function(i)
    return Order.new("order-" .. 60 * day + i, customers[random(500) + 1], generate(1 + random(5), new_line))
  end)
  for i = 1, #open do
    local order = open[i]
    order:advance(rules, discounts)
    if order.state ~= "closed" then still_open[#still_open + 1] = order end
  end
  open = still_open
end
print(sum(customers, function(customer) return customer.spent end))
print(sum(customers, function(customer) return #customer:report() end))
print(customers[4]:report())
