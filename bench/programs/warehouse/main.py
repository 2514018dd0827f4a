seed = 23


def random(n):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % n


def sort(items, before):
    for i in range(1, len(items)):
        item, j = items[i], i
        while j > 0 and before(item, items[j - 1]):
            items[j] = items[j - 1]
            j -= 1
        items[j] = item


KINDS = ["bolt", "bracket", "washer", "hinge", "castor", "dowel"]
stock, history = {}, None


def record_for(kind, size):
    code = kind + "-" + str(size)
    if code not in stock:
        stock[code] = {"code": code, "count": 0, "price": 5 + size % 40}
    return stock[code]


def change(record, field, by):
    global history

    def reverse():
        record[field] -= by

    record[field] += by
    history = (reverse, history)


def sell(record):
    if record["count"] >= 8:
        change(record, "count", -8)


def undo(_):
    global history
    if history:
        history[0]()
        history = history[1]


commands = {
    "deliver": lambda record: change(record, "count", 10 + random(20)),
    "sell": sell,
    "reprice": lambda record: change(record, "price", 1),
    "undo": undo,
}
VERBS = ["deliver", "sell", "sell", "sell", "reprice", "undo"]


def worth(record):
    return record["count"] * record["price"]


def report(kind):
    rows = [record_for(kind, i * 7) for i in range(60)]
    sort(rows, lambda a, b: worth(a) > worth(b))
    text = ""
    for row in rows[:20]:
        text += row["code"] + ": " + str(worth(row)) + "\n"
    return text


def main():
    global history
    written = 0
    for n in range(1, 1000001):
        commands[VERBS[random(6)]](record_for(KINDS[random(6)], random(500)))
        if n % 1000 == 0:
            written, history = written + len(report(KINDS[random(6)])), None
    print(written, worth(stock["hinge-77"]), sep="\n")


main()
