seed = 7


def random(n):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % n


TICKS = 200


class Order:
    __slots__ = ("trader", "amount", "next")

    def __init__(self, trader, amount):
        self.trader, self.amount, self.next = trader, amount, None


class Level:
    __slots__ = ("head", "tail")

    def __init__(self):
        self.head = self.tail = None

    def add(self, order):
        if self.tail is None:
            self.head = order
        else:
            self.tail.next = order
        self.tail = order

    def drop(self):
        self.head = self.head.next
        if self.head is None:
            self.tail = None


class Trader:
    __slots__ = ("name", "cash", "stock")

    def __init__(self, name):
        self.name, self.cash, self.stock = name, 0, 0

    def fill(self, amount, price):
        self.stock += amount
        self.cash -= amount * price


class Side:
    __slots__ = ("sign", "levels", "best")

    def __init__(self, sign):
        self.sign = sign
        self.levels = [Level() for _ in range(TICKS)]
        self.best = 0 if sign > 0 else TICKS - 1

    def rest(self, order, price):
        self.levels[price].add(order)
        if (price - self.best) * self.sign > 0:
            self.best = price

    def hit(self, order, limit, report):
        while order.amount > 0 and (self.best - limit) * self.sign >= 0:
            level = self.levels[self.best]
            other = level.head
            if other is None:
                self.best -= self.sign
                continue
            amount = other.amount if other.amount < order.amount else order.amount
            other.trader.fill(amount * self.sign, self.best)
            order.trader.fill(-amount * self.sign, self.best)
            other.amount -= amount
            order.amount -= amount
            if other.amount == 0:
                level.drop()
            report({"buyer": other.trader if self.sign > 0 else order.trader, "price": self.best, "amount": amount})


def main():
    traders = [Trader("firm" + str(i)) for i in range(50)]
    bids, offers, bought, turnover = Side(1), Side(-1), {}, 0

    def report(trade):
        nonlocal turnover
        name = trade["buyer"].name
        bought[name] = bought.get(name, 0) + trade["amount"]
        turnover += trade["price"] * trade["amount"]

    for _ in range(1200000):
        order, price = Order(traders[random(50)], 1 + random(100)), 90 + random(20)
        theirs, ours = (offers, bids) if random(2) == 0 else (bids, offers)
        theirs.hit(order, price, report)
        if order.amount > 0:
            ours.rest(order, price)
    print(turnover, bought["firm7"], traders[3].cash, traders[3].stock, sep="\n")


main()
