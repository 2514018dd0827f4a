seed = 43


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


def number(value):
    return {"kind": "number", "value": value}


def equals(e, value):
    return e["kind"] == "number" and e["value"] == value


def plus(a, b):
    if equals(a, 0):
        return b
    if equals(b, 0):
        return a
    return {"kind": "sum", "left": a, "right": b}


def product(a, b):
    if equals(a, 0) or equals(b, 1):
        return a
    if equals(b, 0) or equals(a, 1):
        return b
    return {"kind": "product", "left": a, "right": b}


NAMES = ["x", "y", "time"]


def invent(depth):
    if depth == 0:
        return number(random(9)) if random(3) == 0 else {"kind": "variable", "name": NAMES[random(3)]}
    make = plus if random(2) == 0 else product
    return make(invent(depth - 1), invent(random(depth)))


def derive(e, name):
    kind = e["kind"]
    if kind == "number":
        return number(0)
    if kind == "variable":
        return number(1 if e["name"] == name else 0)
    left, right = derive(e["left"], name), derive(e["right"], name)
    if kind == "sum":
        return plus(left, right)
    return plus(product(left, e["right"]), product(e["left"], right))


def show(e):
    kind = e["kind"]
    if kind == "number":
        return str(e["value"])
    if kind == "variable":
        return e["name"]
    if kind == "sum":
        return "(" + show(e["left"]) + " + " + show(e["right"]) + ")"
    return show(e["left"]) + " " + show(e["right"])


print(sum(len(show(derive(derive(invent(6), "x"), NAMES[n % 3]))) for n in range(16000)))
