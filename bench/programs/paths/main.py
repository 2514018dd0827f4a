class Queue:
    __slots__ = ("items", "size")

    def __init__(self):
        self.items, self.size = [], 0

    def add(self, item):
        i = self.size
        if i < len(self.items):
            self.items[i] = item
        else:
            self.items.append(item)
        self.size = i + 1
        while i > 0:
            up = (i - 1) // 2
            if self.items[up][0] <= self.items[i][0]:
                break
            self.items[up], self.items[i] = self.items[i], self.items[up]
            i = up

    def take(self):
        top = self.items[0]
        self.size -= 1
        self.items[0] = self.items[self.size]
        i = 0
        while True:
            left, least = 2 * i + 1, i
            right = left + 1
            if left < self.size and self.items[left][0] < self.items[least][0]:
                least = left
            if right < self.size and self.items[right][0] < self.items[least][0]:
                least = right
            if least == i:
                return top
            self.items[least], self.items[i] = self.items[i], self.items[least]
            i = least


class Town:
    __slots__ = ("id", "roads")

    def __init__(self, number):
        self.id, self.roads = number, []

    def join(self, to, length):
        self.roads.append({"to": to, "length": length})


SIZE = 3000
seed = 1


def random(n):
    global seed
    seed = seed * 1019 % 1048573
    return seed % n


def survey():
    towns = [Town(i) for i in range(SIZE)]
    for i in range(SIZE * 5):
        towns[i % SIZE].join(towns[random(SIZE)], 1 + random(47))
    total, distances, queue = 0, {}, Queue()
    queue.add((0, towns[0]))
    while queue.size > 0:
        distance, town = queue.take()
        if town.id in distances:
            continue
        distances[town.id] = distance
        total += distance
        for road in town.roads:
            if road["to"].id not in distances:
                queue.add((distance + road["length"], road["to"]))
    return total


print(sum(survey() for _ in range(30)))
