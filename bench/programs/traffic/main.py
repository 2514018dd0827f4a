seed = 67


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


SIZE = 6
TICKS = 35000


class Car:
    __slots__ = ("kind", "length", "position", "turns")

    def __init__(self, turns):
        self.kind, self.length, self.position, self.turns = "car", 1, 0, turns

    def speed(self):
        return 4

    def choose(self, exits):
        return exits[0] if len(exits[0].vehicles) <= len(exits[1].vehicles) else exits[1]


class Bus:
    __slots__ = ("kind", "length", "position", "turns")

    def __init__(self, turns):
        self.kind, self.length, self.position, self.turns = "bus", 3, 0, turns

    def speed(self):
        return 1 if 10 <= self.position < 13 else 3

    def choose(self, exits):
        return exits[self.turns % 2]


class Lorry:
    __slots__ = ("kind", "length", "position", "turns", "load")

    def __init__(self, turns):
        self.kind, self.length, self.position, self.turns, self.load = "lorry", 4, 0, turns, random(3)

    def speed(self):
        return 4 - self.load

    def choose(self, exits):
        return exits[random(2)]


class Road:
    __slots__ = ("length", "is_green", "exits", "vehicles")

    def __init__(self, length, is_green):
        self.length, self.is_green, self.exits, self.vehicles = length, is_green, [], []

    def admit(self, vehicle):
        vehicles = self.vehicles
        if vehicles and vehicles[-1].position < vehicles[-1].length:
            return False
        vehicle.position = 0
        vehicle.turns -= 1
        vehicles.append(vehicle)
        return True

    def tick(self, now, report):
        vehicles = self.vehicles
        if vehicles and vehicles[0].position == self.length and self.is_green(now):
            front = vehicles[0]
            if front.turns == 0:
                report("arrived", front)
                del vehicles[0]
            elif front.choose(self.exits).admit(front):
                del vehicles[0]
        limit = self.length
        for vehicle in vehicles:
            goal = vehicle.position + vehicle.speed()
            if goal > limit:
                goal = limit
            if goal > vehicle.position:
                vehicle.position = goal
            else:
                report("waited", vehicle)
            limit = vehicle.position - vehicle.length


def signal(period, offset):
    return lambda now: (now + offset) % (2 * period) < period


def new_vehicle():
    roll, turns = random(10), 4 + random(12)
    return Car(turns) if roll < 7 else Bus(turns) if roll < 8 else Lorry(turns)


def main():
    # Roads 2j and 2j + 1 reach junction j from the west and the north. The grid wraps at its edges.
    roads = []
    for _ in range(SIZE * SIZE):
        period = 4 + random(6)
        roads.append(Road(20 + random(20), signal(period, 0)))
        roads.append(Road(20 + random(20), signal(period, period)))
    for junction in range(SIZE * SIZE):
        east = junction - junction % SIZE + (junction + 1) % SIZE
        south = (junction + SIZE) % (SIZE * SIZE)
        roads[2 * junction].exits = roads[2 * junction + 1].exits = [roads[2 * east], roads[2 * south + 1]]
    totals = {"arrived": {"car": 0, "bus": 0, "lorry": 0}, "waited": {"car": 0, "bus": 0, "lorry": 0}}

    def report(event, vehicle):
        totals[event][vehicle.kind] += 1

    for now in range(TICKS):
        roads[random(len(roads))].admit(new_vehicle())
        for road in roads:
            road.tick(now, report)
    for kind in ("car", "bus", "lorry"):
        print(f"{kind}: {totals['arrived'][kind]} arrived, {totals['waited'][kind]} waits")


main()
