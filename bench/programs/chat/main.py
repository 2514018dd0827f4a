seed = 13


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


class Member:
    __slots__ = ("name", "unread", "mentions", "shown")

    def __init__(self, name):
        self.name, self.unread, self.mentions, self.shown = name, {}, 0, 0

    def listener(self, room):
        self.unread[room.name] = 0

        def hear(message):
            if message["from"] is self:
                return
            self.unread[room.name] += 1
            if message["to"] is self:
                self.mentions += 1

        return hear

    def read(self, room):
        if room.name in self.unread:
            self.shown += len(room.digest())
            self.unread[room.name] = 0


class Room:
    __slots__ = ("name", "listeners", "latest", "count")

    def __init__(self, name):
        self.name, self.listeners, self.latest, self.count = name, [], [None] * 4, 0

    def join(self, member):
        self.listeners.append(member.listener(self))

    def post(self, message):
        self.latest[self.count % 4] = message
        self.count += 1
        for listener in self.listeners:
            listener(message)

    def digest(self):
        text = "#" + self.name
        for message in self.latest:
            if message:
                text += "\n" + message["from"].name + ": " + message["text"]
        return text


def main():
    members = [Member("member" + str(i)) for i in range(80)]
    rooms = [Room("channel-" + str(r)) for r in range(20)]
    for r, room in enumerate(rooms):
        for member in members[r % 7 :: 7]:
            room.join(member)
    for n in range(300000):
        sender, to = members[random(80)], members[random(80)]
        rooms[random(20)].post({"from": sender, "to": to, "text": "see ticket " + str(n)})
        sender.read(rooms[random(20)])
    print(members[5].mentions, members[9].shown, sep="\n")


main()
