// Group: unseen. Whist between four players, each with a strategy that is a closure.
let seed = 401;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let SUITS = ["clubs", "diamonds", "hearts", "spades"];
let filter = fn(items, keep) {
  let kept = [];
  let i = 0;
  while (i < len(items)) { if (keep(items[i])) { kept = push(kept, items[i]); } i = i + 1; }
  kept
};
let best = fn(items, worth) {
  let chosen = items[0];
  let most = worth(chosen);
  let i = 1;
  while (i < len(items)) { let value = worth(items[i]); if (value > most) { chosen = items[i]; most = value; } i = i + 1; }
  chosen
};
class Card {
  constructor(suit, rank) { this.suit = suit; this.rank = rank; }
}
class Trick {
  constructor(trumps) { this.trumps = trumps; this.led = null; this.top = 0; this.winner = null; }
  power(card) { if (card.suit == this.trumps) { card.rank + 20 } else if (!this.led || card.suit == this.led) { card.rank } else { 0 } }
  add(seat, card) {
    this.led = this.led || card.suit;
    let power = this.power(card);
    if (power > this.top) { this.top = power; this.winner = seat; }
  }
}
class Player {
  constructor(name, strategy) { this.name = name; this.strategy = strategy; this.hand = []; this.tricks = 0; }
  play(trick) {
    let following = filter(this.hand, fn(card) { card.suit == trick.led });
    let chosen = this.strategy(if (len(following) > 0) { following } else { this.hand }, trick);
    this.hand = filter(this.hand, fn(card) { card != chosen });
    chosen
  }
}
let bold = fn(legal, trick) { best(legal, fn(card) { trick.power(card) }) };
let careless = fn(legal, trick) { legal[random(len(legal))] };
let thrifty = fn(legal, trick) {
  let winning = filter(legal, fn(card) { trick.power(card) > trick.top });
  best(if (len(winning) > 0) { winning } else { legal }, fn(card) { -card.rank })
};
let alternating = fn(one, other) {
  let turns = 0;
  fn(legal, trick) { turns = turns + 1; if (turns % 2 == 0) { one(legal, trick) } else { other(legal, trick) } }
};
let players = [
  new Player("Ada", bold), new Player("Ben", careless), new Player("Cy", thrifty), new Player("Di", alternating(bold, thrifty)),
];
let deck = [];
while (len(deck) < 52) { deck = push(deck, new Card(SUITS[len(deck) % 4], 2 + len(deck) % 13)); }
let play_deal = fn(leader, trumps) {
  let i = 51;
  while (i >= 0) {
    let j = random(i + 1);
    let card = deck[j]; deck[j] = deck[i]; deck[i] = card;
    let player = players[i % 4];
    player.hand = push(player.hand, card);
    i = i - 1;
  }
  while (len(players[leader].hand) > 0) {
    let trick = new Trick(trumps);
    let turn = 0;
    while (turn < 4) { let seat = (leader + turn) % 4; trick.add(seat, players[seat].play(trick)); turn = turn + 1; }
    leader = trick.winner;
    players[leader].tricks = players[leader].tricks + 1;
  }
};
let deal = 0;
while (deal < 4500) { play_deal(deal % 4, SUITS[random(4)]); deal = deal + 1; }
let seat = 0;
while (seat < 4) { puts(players[seat].name + " " + str(players[seat].tricks)); seat = seat + 1; }
