PROGRAM = [{"op": op, "operand": operand} for op, operand in [
    ("load", "counter"), ("constant", 1), ("add", 0), ("store", "counter"),
    ("load", "accumulator"), ("load", "counter"), ("multiply", 0), ("constant", 7), ("add", 0),
    ("modulo", 1009), ("store", "accumulator"),
    ("load", "counter"), ("repeat_below", 300000), ("halt", 0),
]]


class Machine:
    __slots__ = ("stack", "top", "variables")

    def __init__(self):
        self.stack, self.top, self.variables = [0, 0, 0, 0], 0, {"counter": 0, "accumulator": 1}

    def put(self, value):
        self.stack[self.top] = value
        self.top += 1

    def take(self):
        self.top -= 1
        return self.stack[self.top]

    def run(self, code):
        pc = 0
        while True:
            step = code[pc]
            op = step["op"]
            pc += 1
            if op == "load":
                self.put(self.variables[step["operand"]])
            elif op == "constant":
                self.put(step["operand"])
            elif op == "multiply":
                self.put(self.take() * self.take())
            elif op == "repeat_below":
                if self.take() < step["operand"]:
                    pc = 0
            elif op == "add":
                self.put(self.take() + self.take())
            elif op == "modulo":
                self.put(self.take() % step["operand"])
            elif op == "store":
                self.variables[step["operand"]] = self.take()
            else:
                return self.variables["accumulator"]


print(Machine().run(PROGRAM))
