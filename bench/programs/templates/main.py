seed = 23


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


PAGES = 22000
TOPICS = ["news", "travel", "food", "music", "science", "gardening"]


class Scope:
    __slots__ = ("names", "parent")

    def __init__(self, names, parent):
        self.names, self.parent = names, parent

    def lookup(self, path):
        scope = self
        while path[0] not in scope.names:
            scope = scope.parent
        value = scope.names
        for key in path:
            value = value[key]
        return value


def render_all(nodes, scope):
    text = ""
    for node in nodes:
        text += node.render(scope)
    return text


class Text:
    __slots__ = ("text",)

    def __init__(self, text):
        self.text = text

    def render(self, scope):
        return self.text


class Variable:
    __slots__ = ("path", "filter")

    def __init__(self, path, filter):
        self.path, self.filter = path, filter

    def render(self, scope):
        return self.filter(scope.lookup(self.path))


class Condition:
    __slots__ = ("path", "yes", "no")

    def __init__(self, path, yes, no):
        self.path, self.yes, self.no = path, yes, no

    def render(self, scope):
        return render_all(self.yes if scope.lookup(self.path) else self.no, scope)


class Loop:
    __slots__ = ("name", "path", "body")

    def __init__(self, name, path, body):
        self.name, self.path, self.body = name, path, body

    def render(self, scope):
        text = ""
        for index, item in enumerate(scope.lookup(self.path), 1):
            text += render_all(self.body, Scope({self.name: item, "index": index}, scope))
        return text


def wrap(tag):
    return lambda value: f"<{tag}>{value}</{tag}>"


def plural(noun):
    return lambda count: f"{count} {noun}{'' if count == 1 else 's'}"


def new_post(number):
    tags = [TOPICS[random(6)] for _ in range(random(4))]
    author = {"name": f"writer{random(40)}", "staff": random(3) == 0}
    return {"title": f"Story {number}", "author": author, "tags": tags, "likes": 0}


def main():
    page = [
        Variable(["site", "name"], wrap("h1")),
        Condition(["user", "known"], [Text("Welcome back, "), Variable(["user", "name"], str)], [Text("Sign in")]),
        Loop("post", ["posts"], [
            Text("\n<article>"), Variable(["index"], str), Variable(["post", "title"], wrap("h2")),
            Text(" by "), Variable(["post", "author", "name"], wrap("em")),
            Condition(["post", "author", "staff"], [Text(" of "), Variable(["site", "name"], str)], []),
            Loop("tag", ["post", "tags"], [Text(" #"), Variable(["tag"], str)]),
            Text(", "), Variable(["post", "likes"], plural("like")), Text("</article>"),
        ]),
    ]
    posts = [new_post(i) for i in range(8)]
    global_scope = Scope({"site": {"name": "The Daily Monkey"}, "posts": posts}, None)
    served, html = 0, ""
    for n in range(PAGES):
        if n % 10 == 0:
            slot = random(8)
            posts[slot] = new_post(n)
        posts[random(8)]["likes"] += 1
        html = render_all(page, Scope({"user": {"name": f"visitor{n}", "known": random(4) > 0}}, global_scope))
        served += len(html)
    print(served, html, sep="\n")


main()
