local seed = 401
local function random(n)
  seed = seed * 48271 % 2147483647
  return seed % n
end

local SUITS = { "clubs", "diamonds", "hearts", "spades" }
local function filter(items, keep)
  local kept = {}
  for i = 1, #items do
    if keep(items[i]) then kept[#kept + 1] = items[i] end
  end
  return kept
end

local function best(items, worth)
  local chosen, most = items[1], worth(items[1])
  for i = 2, #items do
    local value = worth(items[i])
    if value > most then chosen, most = items[i], value end
  end
  return chosen
end

local Trick, Player = {}, {}
Trick.__index, Player.__index = Trick, Player

function Trick.new(trumps) return setmetatable({ trumps = trumps, led = false, top = 0, winner = false }, Trick) end

function Trick:power(card)
  if card.suit == self.trumps then return card.rank + 20 end
  return (not self.led or card.suit == self.led) and card.rank or 0
end

function Trick:add(seat, card)
  self.led = self.led or card.suit
  local power = self:power(card)
  if power > self.top then self.top, self.winner = power, seat end
end

function Player.new(name, strategy)
  return setmetatable({ name = name, strategy = strategy, hand = {}, tricks = 0 }, Player)
end

function Player:play(trick)
  local following = filter(self.hand, function(card) return card.suit == trick.led end)
  local chosen = self.strategy(#following > 0 and following or self.hand, trick)
  self.hand = filter(self.hand, function(card) return card ~= chosen end)
  return chosen
end

local function bold(legal, trick) return best(legal, function(card) return trick:power(card) end) end

local function careless(legal) return legal[random(#legal) + 1] end

local function thrifty(legal, trick)
  local winning = filter(legal, function(card) return trick:power(card) > trick.top end)
  return best(#winning > 0 and winning or legal, function(card) return -card.rank end)
end

local function alternating(one, other)
  local turns = 0
  return function(legal, trick)
    turns = turns + 1
    if turns % 2 == 0 then return one(legal, trick) end
    return other(legal, trick)
  end
end

local players = {
  Player.new("Ada", bold), Player.new("Ben", careless),
  Player.new("Cy", thrifty), Player.new("Di", alternating(bold, thrifty)),
}
local deck = {}
for i = 0, 51 do deck[i + 1] = { suit = SUITS[i % 4 + 1], rank = 2 + i % 13 } end

local function play_deal(leader, trumps)
  for i = 52, 1, -1 do
    local j = random(i) + 1
    deck[i], deck[j] = deck[j], deck[i]
    local hand = players[(i - 1) % 4 + 1].hand
    hand[#hand + 1] = deck[i]
  end
  while #players[leader].hand > 0 do
    local trick = Trick.new(trumps)
    for turn = 0, 3 do
      local seat = (leader + turn - 1) % 4 + 1
      trick:add(seat, players[seat]:play(trick))
    end
    leader = trick.winner
    players[leader].tricks = players[leader].tricks + 1
  end
end

for deal = 0, 4499 do play_deal(deal % 4 + 1, SUITS[random(4) + 1]) end
for _, player in ipairs(players) do print(player.name .. " " .. player.tricks) end
