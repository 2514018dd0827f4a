local floor = math.floor
local seed = 29
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local function open(number)
  local account = { number = number, balance = 1000, deposits = 0, withdrawals = 0, frozen = false }
  account.overdraft = number % 3 == 0 and 500 or 0
  return account
end
local totals = { accepted = 0, refused = 0, interest = 0 }

local function transfer(from, to, amount)
  if from.frozen or from.balance + from.overdraft < amount then
    totals.refused = totals.refused + 1
    return false
  end
  from.balance = from.balance - amount
  from.withdrawals = from.withdrawals + 1
  to.balance = to.balance + amount
  to.deposits = to.deposits + 1
  totals.accepted = totals.accepted + 1
  return true
end

local function close_the_day(accounts)
  for i = 1, #accounts do
    local account = accounts[i]
    local interest = account.balance > 0 and floor(account.balance / 2000) or 0
    account.balance = account.balance + interest
    account.frozen = account.withdrawals > account.deposits + 40
    totals.interest = totals.interest + interest
  end
end

local accounts = {}
for i = 1, 1000 do accounts[i] = open(i - 1) end
for _ = 1, 1000 do
  for _ = 1, 2500 do transfer(accounts[random(1000) + 1], accounts[random(1000) + 1], 1 + random(300)) end
  close_the_day(accounts)
end
print(totals.accepted .. "\n" .. totals.refused .. "\n" .. totals.interest)
