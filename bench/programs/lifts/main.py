seed = 31


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


FLOORS = 16


def those(items, keep):
    return [item for item in items if keep(item)]


class Rider:
    __slots__ = ("goal", "since")

    def __init__(self, goal, since):
        self.goal, self.since = goal, since


class Lift:
    __slots__ = ("floor", "step", "state", "riders")

    def __init__(self, floor):
        self.floor, self.step, self.state, self.riders = floor, 1, "moving", []

    def is_wanted(self, building):
        for rider in self.riders:
            if rider.goal == self.floor:
                return True
        return len(building.waiting[self.floor]) > 0

    def tick(self, building):
        if self.state == "moving":
            if not 0 <= self.floor + self.step < FLOORS:
                self.step = -self.step
            self.floor += self.step
            if self.is_wanted(building):
                self.state = "unloading"
        elif self.state == "unloading":
            self.riders = those(self.riders, lambda rider: rider.goal != self.floor or building.deliver(rider))
            self.state = "loading"
        else:
            self.riders += building.waiting[self.floor]
            building.waiting[self.floor] = []
            self.state = "moving"


class Building:
    __slots__ = ("lifts", "waiting", "now", "delivered", "delay")

    def __init__(self):
        self.lifts = [Lift(0), Lift(4), Lift(8), Lift(12)]
        self.waiting = [[] for _ in range(FLOORS)]
        self.now = self.delivered = self.delay = 0

    def deliver(self, rider):
        self.delivered += 1
        self.delay += self.now - rider.since
        return False

    def tick(self):
        self.now += 1
        self.waiting[random(FLOORS)].append(Rider(random(FLOORS), self.now))
        for lift in self.lifts:
            lift.tick(self)


tower = Building()
while tower.now < 600000:
    tower.tick()
print(tower.delivered, tower.delay, sep="\n")
