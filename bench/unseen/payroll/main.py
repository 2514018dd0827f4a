seed = 307


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


def money(cents):
    return f"{cents // 100}{'.0' if cents % 100 < 10 else '.'}{cents % 100}"


def above(threshold, percent):
    return lambda gross: (gross - threshold) * percent // 100 if gross > threshold else 0


DEDUCTIONS = [
    {"label": "income tax", "amount": above(100000, 20)},
    {"label": "higher rate", "amount": above(400000, 20)},
    {"label": "pension", "amount": above(50000, 5)},
]
MONTHS = 120


class Salaried:
    __slots__ = ("annual",)

    def __init__(self, annual):
        self.annual = annual

    def gross(self, timesheet):
        return self.annual // 12


class Hourly:
    __slots__ = ("rate",)

    def __init__(self, rate):
        self.rate = rate

    def gross(self, timesheet):
        hours = timesheet["hours"]
        return self.rate * 160 + self.rate * (hours - 160) * 3 // 2 if hours > 160 else self.rate * hours


class Commissioned:
    __slots__ = ("base", "percent")

    def __init__(self, base, percent):
        self.base, self.percent = base, percent

    def gross(self, timesheet):
        return self.base + timesheet["sales"] * self.percent // 100


class Employee:
    __slots__ = ("name", "payslips", "contract")

    def __init__(self, name):
        self.name, self.payslips = name, {}
        kind = random(3)
        if kind == 0:
            self.contract = Salaried(3000000 + random(5000000))
        elif kind == 1:
            self.contract = Hourly(1200 + random(2000))
        else:
            self.contract = Commissioned(150000, 2 + random(8))

    def pay(self, month, timesheet, record):
        net = gross = self.contract.gross(timesheet)
        slip = f"{self.name}, month {month}\ngross {money(gross)}"
        for deduction in DEDUCTIONS:
            label, amount = deduction["label"], deduction["amount"](gross)
            if amount > 0:
                net -= amount
                slip += f"\n{label} {money(amount)}"
                record(label, amount)
        record("net", net)
        self.payslips[month % 12] = f"{slip}\nnet {money(net)}"


class Department:
    __slots__ = ("name", "staff", "hired", "totals")

    def __init__(self, name, size):
        self.name, self.hired, self.totals = name, 0, {}
        self.staff = [self.hire() for _ in range(size)]

    def hire(self):
        self.hired += 1
        return Employee(f"{self.name}-{self.hired}")

    def run(self, month):
        staff, totals = self.staff, self.totals

        def record(label, amount):
            totals[label] = totals.get(label, 0) + amount

        for i in range(len(staff)):
            if random(60) == 0:
                staff[i] = self.hire()
            staff[i].pay(month, {"hours": 120 + random(70), "sales": random(5000000)}, record)


def main():
    departments = [Department("sales", 300), Department("works", 450), Department("research", 250)]
    for month in range(MONTHS):
        for department in departments:
            department.run(month)
    for department in departments:
        print(department.name, money(department.totals["net"]), money(department.totals["income tax"]))
    print(departments[0].staff[0].payslips[(MONTHS - 1) % 12])


main()
