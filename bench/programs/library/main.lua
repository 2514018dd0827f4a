local seed = 17
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local LOAN_DAYS = 14
local DAYS = 1900

local Library = {}
Library.__index = Library

function Library.new(notify)
  return setmetatable({ notify = notify, catalogue = {}, due_on = {}, today = 0, lent = 0 }, Library)
end

function Library:remind(loan, day)
  local loans = self.due_on[day]
  if loans then loans[#loans + 1] = loan else self.due_on[day] = { loan } end
end

function Library:lend(book, member)
  local loan = { book = book, member = member, due = self.today + LOAN_DAYS, returned = false }
  member.loans[#member.loans + 1] = loan
  self:remind(loan, loan.due + 1)
  self.lent = self.lent + 1
end

function Library:request(title, member)
  local book = self.catalogue[title]
  if book.on_shelf > 0 then
    book.on_shelf = book.on_shelf - 1
    self:lend(book, member)
  elseif #book.queue < 5 then
    book.queue[#book.queue + 1] = member
  end
end

function Library:take_back(member)
  local loan = table.remove(member.loans, 1)
  local book = loan.book
  loan.returned = true
  if self.today > loan.due then member.fines = member.fines + 10 * (self.today - loan.due) end
  if #book.queue == 0 then
    book.on_shelf = book.on_shelf + 1
    return
  end
  local next_member = table.remove(book.queue, 1)
  self:lend(book, next_member)
  self.notify("ready", "Dear " .. next_member.name .. ", " .. book.title .. " is ready for you.")
end

function Library:close_day()
  local loans = self.due_on[self.today] or {}
  for i = 1, #loans do
    local loan = loans[i]
    if not loan.returned then
      self.notify("overdue", "Dear " .. loan.member.name .. ", " .. loan.book.title .. " was due on day " .. loan.due .. ".")
      self:remind(loan, self.today + 7)
    end
  end
  self.due_on[self.today] = nil
  self.today = self.today + 1
end

local sent, printed = { ready = 0, overdue = 0 }, 0
local library = Library.new(function(kind, text)
  sent[kind] = sent[kind] + 1
  printed = printed + #text
end)
local titles, members = {}, {}
for i = 0, 1499 do
  local title = "Volume " .. i
  library.catalogue[title] = { title = title, on_shelf = 1 + random(4), queue = {} }
  titles[i + 1] = title
end
for i = 0, 799 do members[i + 1] = { name = "reader" .. i, loans = {}, fines = 0 } end
while library.today < DAYS do
  for _ = 1, 200 do
    local member = members[random(800) + 1]
    if #member.loans > 0 and random(3) > 0 then library:take_back(member) end
    if #member.loans < 4 then library:request(titles[random(1 + random(1500)) + 1], member) end
  end
  library:close_day()
end
print(table.concat({ library.lent, sent.ready, sent.overdue, printed, members[8].fines }, "\n"))
