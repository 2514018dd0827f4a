local seed = 307
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local floor = math.floor
local function money(cents) return floor(cents / 100) .. (cents % 100 < 10 and ".0" or ".") .. cents % 100 end

local function above(threshold, percent)
  return function(gross) return gross > threshold and floor((gross - threshold) * percent / 100) or 0 end
end

local DEDUCTIONS = {
  { label = "income tax", amount = above(100000, 20) },
  { label = "higher rate", amount = above(400000, 20) },
  { label = "pension", amount = above(50000, 5) },
}
local Salaried, Hourly, Commissioned, Employee, Department = {}, {}, {}, {}, {}
for _, class in ipairs({ Salaried, Hourly, Commissioned, Employee, Department }) do class.__index = class end

function Salaried:gross() return floor(self.annual / 12) end

function Hourly:gross(timesheet)
  local hours = timesheet.hours
  if hours > 160 then return self.rate * 160 + floor(self.rate * (hours - 160) * 3 / 2) end
  return self.rate * hours
end

function Commissioned:gross(timesheet) return self.base + floor(timesheet.sales * self.percent / 100) end

function Employee.new(name)
  local kind = random(3)
  local contract
  if kind == 0 then contract = setmetatable({ annual = 3000000 + random(5000000) }, Salaried)
  elseif kind == 1 then contract = setmetatable({ rate = 1200 + random(2000) }, Hourly)
  else contract = setmetatable({ base = 150000, percent = 2 + random(8) }, Commissioned) end
  return setmetatable({ name = name, payslips = {}, contract = contract }, Employee)
end

function Employee:pay(month, timesheet, record)
  local gross = self.contract:gross(timesheet)
  local net = gross
  local slip = self.name .. ", month " .. month .. "\ngross " .. money(gross)
  for i = 1, #DEDUCTIONS do
    local label, amount = DEDUCTIONS[i].label, DEDUCTIONS[i].amount(gross)
    if amount > 0 then
      net = net - amount
      slip = slip .. "\n" .. label .. " " .. money(amount)
      record(label, amount)
    end
  end
  record("net", net)
  self.payslips[month % 12 + 1] = slip .. "\nnet " .. money(net)
end

function Department.new(name, size)
  local self = setmetatable({ name = name, staff = {}, hired = 0, totals = {} }, Department)
  for i = 1, size do self.staff[i] = self:hire() end
  return self
end

function Department:hire()
  self.hired = self.hired + 1
  return Employee.new(self.name .. "-" .. self.hired)
end

function Department:run(month)
  local staff, totals = self.staff, self.totals
  local function record(label, amount) totals[label] = (totals[label] or 0) + amount end
  for i = 1, #staff do
    if random(60) == 0 then staff[i] = self:hire() end
    staff[i]:pay(month, { hours = 120 + random(70), sales = random(5000000) }, record)
  end
end

local departments = { Department.new("sales", 300), Department.new("works", 450), Department.new("research", 250) }
local MONTHS = 120
for month = 0, MONTHS - 1 do
  for i = 1, #departments do departments[i]:run(month) end
end
for _, department in ipairs(departments) do
  print(department.name .. " " .. money(department.totals.net) .. " " .. money(department.totals["income tax"]))
end
print(departments[1].staff[1].payslips[(MONTHS - 1) % 12 + 1])
