seed = 17


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


FOLDERS = ["src", "documents", "tests", "pictures", "build", "downloads"]


class Entry:
    __slots__ = ("parent", "name", "entries", "size")

    def __init__(self, parent, name, entries):
        self.parent, self.name, self.entries, self.size = parent, name, entries, 0

    def path(self):
        return "" if self.parent is None else self.parent.path() + "/" + self.name

    def grow(self, by):
        entry = self
        while entry is not None:
            entry.size += by
            entry = entry.parent

    def open(self, name, is_folder):
        entry = self.entries.get(name)
        if entry is None:
            entry = self.entries[name] = Entry(self, name, {} if is_folder else None)
        return entry

    def remove(self):
        self.parent.grow(-self.size)
        del self.parent.entries[self.name]


def main():
    root, logged = Entry(None, "", {}), 0
    for _ in range(600000):
        folder = root
        for _ in range(2 + random(3)):
            folder = folder.open(FOLDERS[random(6)], True)
        file = folder.open("file" + str(random(12)) + ".txt", False)
        action = random(100)
        if action < 70:
            file.grow(random(4096))
        elif action < 85:
            logged += len(file.path())
        elif action < 99:
            file.remove()
        else:
            folder.remove()
    print(root.size, logged, sep="\n")


main()
