local seed = 101
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local COMPLAINTS = { "cough", "fever", "sprain", "rash", "migraine", "chest pain" }
local SEVERITY = { cough = 0, fever = 1, sprain = 1, rash = 0, migraine = 1, ["chest pain"] = 2 }
local Patient, Queue, Clinic = {}, {}, {}
Patient.__index, Queue.__index, Clinic.__index = Patient, Queue, Clinic

function Patient:recent(matches)
  local count, history = 0, self.history
  for i = #history, math.max(1, #history - 5), -1 do
    if matches(history[i]) then count = count + 1 end
  end
  return count
end

function Queue.new() return setmetatable({}, Queue) end

function Queue:add(item)
  local link = { item = item, next = nil }
  if self.head then self.tail.next = link else self.head = link end
  self.tail = link
end

function Queue:take()
  local link = self.head
  if not link then return nil end
  self.head = link.next
  return link.item
end

function Clinic.new(on_seen)
  return setmetatable({ queues = { Queue.new(), Queue.new(), Queue.new() }, diary = {}, on_seen = on_seen }, Clinic)
end

function Clinic:book(patient, complaint, day)
  local booked = self.diary[day] or {}
  booked[#booked + 1] = { patient = patient, complaint = complaint, day = day, note = "" }
  self.diary[day] = booked
end

function Clinic:triage(visit)
  local urgency = SEVERITY[visit.complaint]
  local repeats = visit.patient:recent(function(past) return past.complaint == visit.complaint end)
  if urgency < 2 and (repeats > 1 or visit.patient.age > 75) then urgency = urgency + 1 end
  self.queues[urgency + 1]:add(visit)
end

function Clinic:open(day, doctors)
  local booked = self.diary[day] or {}
  self.diary[day] = nil
  for i = 1, #booked do self:triage(booked[i]) end
  for slot = 0, 51 do
    local visit = self.queues[3]:take() or self.queues[2]:take() or self.queues[1]:take()
    if not visit then break end
    visit.note = "day " .. day .. ": " .. visit.complaint .. ", seen by " .. doctors[slot % #doctors + 1]
    local history = visit.patient.history
    history[#history + 1] = visit
    self.on_seen(visit, day)
  end
end

local patients = {}
for i = 0, 3999 do patients[i + 1] = setmetatable({ name = "patient" .. i, age = random(95), history = {} }, Patient) end
local seen, waited = 0, 0
local clinic
clinic = Clinic.new(function(visit, day)
  seen = seen + 1
  waited = waited + day - visit.day
  if random(5) == 0 then clinic:book(visit.patient, visit.complaint, day + 7) end
end)
for day = 0, 2199 do
  for _ = 1, 25 + random(31) do clinic:book(patients[random(4000) + 1], COMPLAINTS[random(6) + 1], day + random(10)) end
  clinic:open(day, { "Dr Okafor", "Dr Lind", "Dr Rao", "Dr Moreau" })
end
local history = patients[8].history
print(seen)
print(waited)
print(patients[8].name .. ", " .. history[#history].note)
