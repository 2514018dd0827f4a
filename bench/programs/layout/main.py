seed = 3


def random(n):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % n


GAP = 4


class Label:
    __slots__ = ("parent", "text", "width", "height")

    def __init__(self, parent, text):
        self.parent, self.text, self.width, self.height = parent, text, 0, 0

    def measure(self, room):
        wanted = len(self.text) * 7
        self.width = wanted if wanted < room else room
        self.height = 12 * ((wanted + room - 1) // room)

    def markup(self):
        return "<p>" + self.text + "</p>"


class Picture:
    __slots__ = ("parent", "size", "width", "height")

    def __init__(self, parent, size):
        self.parent, self.size, self.width, self.height = parent, size, 0, 0

    def measure(self, room):
        self.width = max(room // 2, self.size)
        self.height = self.width * 3 // 4

    def markup(self):
        return "<img width=" + str(self.width) + ">"


class Box:
    __slots__ = ("parent", "style", "children", "width", "height")

    def __init__(self, parent, style):
        self.parent, self.style, self.children, self.width, self.height = parent, style, [], 0, 0

    def measure(self, room):
        across = self.style["flow"] == "row"
        share = max(20, (room // len(self.children) if across else room) - self.style["padding"])
        self.width = self.height = 0
        for child in self.children:
            child.measure(share)
            if across:
                self.width += child.width + GAP
                self.height = max(self.height, child.height)
            else:
                self.width = max(self.width, child.width)
                self.height += child.height + GAP

    def markup(self):
        text = "<div class=" + self.style["flow"] + ">"
        for child in self.children:
            text += child.markup()
        return text + "</div>"


def build(parent, depth):
    if depth == 0:
        if random(4) == 0:
            return Picture(parent, 16 + random(64))
        return Label(parent, "item number " + str(random(5000)))
    box = Box(parent, {"flow": "row" if depth % 2 == 0 else "column", "padding": random(6)})
    for _ in range(2 + random(4)):
        box.children.append(build(box, depth - 1))
    return box


def main():
    page, check = build(None, 5), 0
    for frame in range(3000):
        slot = random(len(page.children))
        page.children[slot] = build(page, 4)
        page.measure(800 + frame % 400)
        check += page.width + page.height + len(page.children[slot].markup())
    print(check)


main()
