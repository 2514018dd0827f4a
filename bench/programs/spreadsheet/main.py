seed = 11


def random(n):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % n


def each(items, f):
    for item in items:
        f(item)


class Cell:
    __slots__ = ("formula", "value", "stale", "readers")

    def __init__(self):
        self.formula, self.value, self.stale, self.readers = None, 0, False, []

    def get(self):
        if self.stale:
            self.value, self.stale = self.formula(), False
        return self.value

    def spoil(self):
        def tell(reader):
            if not reader.stale:
                reader.stale = True
                reader.spoil()

        each(self.readers, tell)

    def set(self, value):
        self.value = value
        self.spoil()

    def define(self, inputs, make):
        each(inputs, lambda cell: cell.readers.append(self))
        self.formula, self.stale = make(inputs), True


def total_of(inputs):
    def formula():
        total = 0

        def add(cell):
            nonlocal total
            total += cell.get()

        each(inputs, add)
        return total % 10007

    return formula


def greatest(inputs):
    def formula():
        most = 0

        def compare(cell):
            nonlocal most
            if cell.get() > most:
                most = cell.get()

        each(inputs, compare)
        return most

    return formula


def choice(inputs):
    return lambda: inputs[1].get() if inputs[0].get() % 2 == 0 else inputs[2].get() + 1


COLUMNS, ROWS = ["A", "B", "C", "D", "E", "F", "G", "H"], 60


def session():
    sheet = {}

    def at(column, row):
        return sheet[COLUMNS[column] + str(row % ROWS)]

    for column in range(len(COLUMNS)):
        for row in range(ROWS):
            cell = sheet[COLUMNS[column] + str(row)] = Cell()
            if column > 0:
                inputs = [at(column - 1, row), at(column - 1, row + 1), at(random(column), row + random(4))]
                cell.define(inputs, [total_of, greatest, choice][random(3)])
    check = 0
    for _ in range(400):
        at(0, random(ROWS)).set(random(1000))
        for row in range(0, ROWS, 3):
            check += at(7, row).get()
    return check


print(sum(session() for _ in range(100)))
