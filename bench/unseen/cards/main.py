seed = 401


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


SUITS = ["clubs", "diamonds", "hearts", "spades"]


def select(items, keep):
    return [item for item in items if keep(item)]


def best(items, worth):
    chosen, most = items[0], worth(items[0])
    for i in range(1, len(items)):
        value = worth(items[i])
        if value > most:
            chosen, most = items[i], value
    return chosen


class Card:
    __slots__ = ("suit", "rank")

    def __init__(self, suit, rank):
        self.suit, self.rank = suit, rank


class Trick:
    __slots__ = ("trumps", "led", "top", "winner")

    def __init__(self, trumps):
        self.trumps, self.led, self.top, self.winner = trumps, None, 0, None

    def power(self, card):
        if card.suit == self.trumps:
            return card.rank + 20
        return card.rank if not self.led or card.suit == self.led else 0

    def add(self, seat, card):
        self.led = self.led or card.suit
        power = self.power(card)
        if power > self.top:
            self.top, self.winner = power, seat


class Player:
    __slots__ = ("name", "strategy", "hand", "tricks")

    def __init__(self, name, strategy):
        self.name, self.strategy, self.hand, self.tricks = name, strategy, [], 0

    def play(self, trick):
        following = select(self.hand, lambda card: card.suit == trick.led)
        chosen = self.strategy(following or self.hand, trick)
        self.hand = select(self.hand, lambda card: card is not chosen)
        return chosen


def bold(legal, trick):
    return best(legal, trick.power)


def careless(legal, trick):
    return legal[random(len(legal))]


def thrifty(legal, trick):
    winning = select(legal, lambda card: trick.power(card) > trick.top)
    return best(winning or legal, lambda card: -card.rank)


def alternating(one, other):
    turns = 0

    def strategy(legal, trick):
        nonlocal turns
        turns += 1
        return one(legal, trick) if turns % 2 == 0 else other(legal, trick)

    return strategy


def play_deal(players, deck, leader, trumps):
    for i in range(51, -1, -1):
        j = random(i + 1)
        deck[i], deck[j] = deck[j], deck[i]
        players[i % 4].hand.append(deck[i])
    while players[leader].hand:
        trick = Trick(trumps)
        for turn in range(4):
            seat = (leader + turn) % 4
            trick.add(seat, players[seat].play(trick))
        leader = trick.winner
        players[leader].tricks += 1


def main():
    players = [
        Player("Ada", bold),
        Player("Ben", careless),
        Player("Cy", thrifty),
        Player("Di", alternating(bold, thrifty)),
    ]
    deck = [Card(SUITS[i % 4], 2 + i % 13) for i in range(52)]
    for deal in range(4500):
        play_deal(players, deck, deal % 4, SUITS[random(4)])
    for player in players:
        print(player.name, player.tricks)


main()
