local seed = 41
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local TEAMS = 20
local SEASONS = 800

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

local Team, Fixture = {}, {}
Team.__index, Fixture.__index = Team, Fixture

function Team.new(name)
  local team = setmetatable({ name = name, strength = 20 + random(20) }, Team)
  team:reset()
  return team
end

function Team:reset() self.points, self.scored, self.conceded, self.form = 0, 0, 0, "" end

function Team:difference() return self.scored - self.conceded end

function Team:attack(opponent, chances)
  local goals = 0
  for _ = 1, chances do
    if random(self.strength + 2 * opponent.strength) < self.strength then goals = goals + 1 end
  end
  return goals
end

function Team:record(scored, conceded)
  self.scored = self.scored + scored
  self.conceded = self.conceded + conceded
  if scored > conceded then
    self.points, self.form = self.points + 3, self.form .. "W"
  elseif scored == conceded then
    self.points, self.form = self.points + 1, self.form .. "D"
  else
    self.form = self.form .. "L"
  end
end

function Fixture.new(home, away) return setmetatable({ home = home, away = away }, Fixture) end

function Fixture:play(on_result)
  local home_goals = self.home:attack(self.away, 5)
  local away_goals = self.away:attack(self.home, 4)
  self.home:record(home_goals, away_goals)
  self.away:record(away_goals, home_goals)
  on_result(home_goals .. "-" .. away_goals)
end

-- The circle method: the last team stays put while the others rotate.
local function fixtures_for(teams, round)
  local fixtures = {}
  for i = 0, TEAMS / 2 - 1 do
    local one = teams[(round + i) % (TEAMS - 1) + 1]
    local other = i == 0 and teams[TEAMS] or teams[(round + TEAMS - 1 - i) % (TEAMS - 1) + 1]
    fixtures[i + 1] = round % 2 == 0 and Fixture.new(one, other) or Fixture.new(other, one)
  end
  return fixtures
end

local function ranks_above(a, b)
  if a.points ~= b.points then return a.points > b.points end
  if a:difference() ~= b:difference() then return a:difference() > b:difference() end
  return a.name < b.name
end

local function each(items, visit)
  for i = 1, #items do visit(items[i]) end
end

local teams, standings, scorelines, titles = {}, {}, {}, {}
for i = 1, TEAMS do
  teams[i] = Team.new("club" .. i - 1)
  standings[i] = teams[i]
end
local function count_score(score) scorelines[score] = (scorelines[score] or 0) + 1 end
for _ = 1, SEASONS do
  each(teams, function(team)
    team:reset()
    team.strength = 20 + (team.strength + random(9)) % 20
  end)
  for round = 0, 2 * (TEAMS - 1) - 1 do
    each(fixtures_for(teams, round), function(fixture) fixture:play(count_score) end)
    sort(standings, ranks_above)
  end
  titles[standings[1].name] = (titles[standings[1].name] or 0) + 1
end
print(scorelines["0-0"])
print(scorelines["2-1"])
each(standings, function(team)
  print(team.name .. " " .. team.points .. " " .. team.form .. " " .. (titles[team.name] or 0))
end)
