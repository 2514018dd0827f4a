seed = 5


def random(n):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % n


SYLLABLES = ["ka", "lo", "mi", "ne", "ru", "sha", "ti", "vo", "we", "zu", "bra", "do"]


def invent(length):
    return [SYLLABLES[random(1 + random(12))] for _ in range(length)]


class Trie:
    __slots__ = ("children", "uses")

    def __init__(self):
        self.children, self.uses = {}, 0

    def learn(self, word):
        node = self
        for part in word:
            if part not in node.children:
                node.children[part] = Trie()
            node = node.children[part]
        node.uses += 1

    def find(self, prefix):
        node = self
        for part in prefix:
            node = node.children.get(part)
            if node is None:
                break
        return node

    def visit(self, text, found):
        if self.uses > 0:
            found(text, self.uses)
        for name, child in self.children.items():
            child.visit(text + name, found)


def suggest(trie, prefix):
    best = {"text": "", "uses": 0}

    def found(text, uses):
        nonlocal best
        if uses > best["uses"] or (uses == best["uses"] and text < best["text"]):
            best = {"text": text, "uses": uses}

    if node := trie.find(prefix):
        node.visit("", found)
    return best


def main():
    trie, score = Trie(), 0
    for typed in range(200000):
        trie.learn(invent(2 + random(4)))
        if typed % 5 == 0:
            best = suggest(trie, invent(3))
            score += len(best["text"]) + best["uses"]
    print(score)


main()
