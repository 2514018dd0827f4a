seed = 79


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


DAYS = 2000


def sum_by(items, value):
    return sum(map(value, items))


class Customer:
    __slots__ = ("name", "tier", "spent", "outcomes", "last_notice")

    def __init__(self, name, tier):
        self.name, self.tier, self.spent, self.outcomes, self.last_notice = name, tier, 0, {}, ""

    def notify(self, order, outcome):
        self.outcomes[outcome] = self.outcomes.get(outcome, 0) + 1
        self.last_notice = f"{order.id}: {outcome}"

    def report(self):
        return f"{self.name} spent {self.spent} on {self.outcomes.get('shipped', 0)} orders; {self.last_notice}"


class Order:
    __slots__ = ("id", "customer", "lines", "state", "due")

    def __init__(self, id, customer, lines):
        self.id, self.customer, self.lines, self.state, self.due = id, customer, lines, "new", 0

    def subtotal(self):
        return sum_by(self.lines, lambda line: line["product"]["price"] * line["quantity"])

    def close(self, outcome):
        self.state = "closed"
        self.customer.notify(self, outcome)

    def advance(self, rules, discounts):
        if self.state == "new":
            for check in rules:
                if problem := check(self):
                    self.close(problem)
                    return
            self.state = "accepted"
        elif self.state == "accepted":
            self.due = self.subtotal() - sum_by(discounts, lambda discount: discount(self))
            self.state = "invoiced"
        elif self.state == "invoiced":
            roll = random(20)
            if roll == 0:
                self.close("cancelled")
            elif roll < 12:
                self.state = "paid"
        else:
            self.customer.spent += self.due
            self.close("shipped")


def rule(problem, holds):
    return lambda order: None if holds(order) else problem


def tier_discount(tier, percent):
    return lambda order: order.subtotal() * percent // 100 if order.customer.tier == tier else 0


def bulk_discount(category, least, each):
    def saving(line):
        return each * line["quantity"] if line["product"]["category"] == category and line["quantity"] >= least else 0

    return lambda order: sum_by(order.lines, saving)


def main():
    rules = [
        rule("too small", lambda order: order.subtotal() >= 1500),
        rule("too heavy", lambda order: sum_by(order.lines, lambda line: line["product"]["weight"] * line["quantity"]) <= 200),
        rule("over limit", lambda order: order.customer.tier != "basic" or order.subtotal() <= 40000),
    ]
    discounts = [tier_discount("gold", 10), tier_discount("silver", 5), bulk_discount("books", 3, 50), bulk_discount("toys", 4, 80)]
    categories, tiers = ["books", "toys", "tools", "food"], ["basic", "silver", "gold"]
    products = [{"category": categories[i % 4], "price": 200 + random(5000), "weight": 1 + random(20)} for i in range(200)]
    customers = [Customer(f"customer{i}", tiers[random(3)]) for i in range(500)]

    def new_lines():
        return [{"product": products[random(200)], "quantity": 1 + random(5)} for _ in range(1 + random(5))]

    open_orders = []
    for day in range(DAYS):
        still_open = [Order(f"order-{60 * day + i}", customers[random(500)], new_lines()) for i in range(60)]
        for order in open_orders:
            order.advance(rules, discounts)
            if order.state != "closed":
                still_open.append(order)
        open_orders = still_open
    print(sum_by(customers, lambda customer: customer.spent))
    print(sum_by(customers, lambda customer: len(customer.report())))
    print(customers[3].report())


main()
