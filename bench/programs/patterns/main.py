seed = 37


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


class Word:
    def __init__(self, word):
        self.word = word

    def match(self, words, at, then):
        return at < len(words) and words[at] == self.word and then(at + 1)


class Any:
    def match(self, words, at, then):
        return at < len(words) and then(at + 1)


class Both:
    def __init__(self, a, b):
        self.a, self.b = a, b

    def match(self, words, at, then):
        return self.a.match(words, at, lambda after: self.b.match(words, after, then))


class Either:
    def __init__(self, a, b):
        self.a, self.b = a, b

    def match(self, words, at, then):
        return self.a.match(words, at, then) or self.b.match(words, at, then)


class Many:
    def __init__(self, part):
        self.part = part

    def match(self, words, at, then):
        return self.part.match(words, at, lambda after: self.match(words, after, then)) or then(at)


WORDS = ["get", "put", "timeout", "retry", "ok", "denied"]


def rule(parts):
    word = Word(WORDS[random(6)])
    if parts == 0:
        return word
    kind = random(4)
    start = Many(Any()) if kind == 0 else Many(word) if kind == 1 else Either(word, Word("ok"))
    return Both(start, rule(parts - 1))


def main():
    rules, alerts = [rule(4) for _ in range(20)], 0
    for _ in range(20000):
        line = [WORDS[random(6)] for _ in range(10)]
        for each in rules:
            if each.match(line, 0, lambda end: end > 5):
                alerts += 1
    print(alerts)


main()
