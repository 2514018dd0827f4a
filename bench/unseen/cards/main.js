let seed = 401;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const SUITS = ["clubs", "diamonds", "hearts", "spades"];
function filter(items, keep) {
  const kept = [];
  for (let i = 0; i < items.length; i++) if (keep(items[i])) kept.push(items[i]);
  return kept;
}
function best(items, worth) {
  let chosen = items[0], most = worth(chosen);
  for (let i = 1; i < items.length; i++) {
    const value = worth(items[i]);
    if (value > most) { chosen = items[i]; most = value; }
  }
  return chosen;
}
class Card {
  constructor(suit, rank) { this.suit = suit; this.rank = rank; }
}
class Trick {
  constructor(trumps) { this.trumps = trumps; this.led = null; this.top = 0; this.winner = null; }
  power(card) {
    if (card.suit === this.trumps) return card.rank + 20;
    return !this.led || card.suit === this.led ? card.rank : 0;
  }
  add(seat, card) {
    this.led ??= card.suit;
    const power = this.power(card);
    if (power > this.top) { this.top = power; this.winner = seat; }
  }
}
class Player {
  constructor(name, strategy) { this.name = name; this.strategy = strategy; this.hand = []; this.tricks = 0; }
  play(trick) {
    const following = filter(this.hand, (card) => card.suit === trick.led);
    const chosen = this.strategy(following.length > 0 ? following : this.hand, trick);
    this.hand = filter(this.hand, (card) => card !== chosen);
    return chosen;
  }
}
const bold = (legal, trick) => best(legal, (card) => trick.power(card));
const careless = (legal) => legal[random(legal.length)];
function thrifty(legal, trick) {
  const winning = filter(legal, (card) => trick.power(card) > trick.top);
  return best(winning.length > 0 ? winning : legal, (card) => -card.rank);
}
function alternating(one, other) {
  let turns = 0;
  return (legal, trick) => ++turns % 2 === 0 ? one(legal, trick) : other(legal, trick);
}
const players = [
  new Player("Ada", bold), new Player("Ben", careless), new Player("Cy", thrifty), new Player("Di", alternating(bold, thrifty)),
];
const deck = [];
for (let i = 0; i < 52; i++) deck.push(new Card(SUITS[i % 4], 2 + i % 13));
function playDeal(leader, trumps) {
  for (let i = 51; i >= 0; i--) {
    const j = random(i + 1), card = deck[j];
    deck[j] = deck[i]; deck[i] = card;
    players[i % 4].hand.push(card);
  }
  while (players[leader].hand.length > 0) {
    const trick = new Trick(trumps);
    for (let turn = 0; turn < 4; turn++) {
      const seat = (leader + turn) % 4;
      trick.add(seat, players[seat].play(trick));
    }
    leader = trick.winner;
    players[leader].tricks++;
  }
}
for (let deal = 0; deal < 4500; deal++) playDeal(deal % 4, SUITS[random(4)]);
for (const player of players) console.log(player.name + " " + player.tricks);
