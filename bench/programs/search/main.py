seed = 41


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


STEMS = ["transport", "environment", "government", "education", "industry", "research", "community", "technology"]


def term():
    return STEMS[random(8)] + "-" + str(random(1 + random(300)))


class Posting:
    __slots__ = ("page", "uses")

    def __init__(self, page):
        self.page, self.uses = page, 0


class Index:
    def __init__(self):
        self.postings = {}

    def add(self, page, word):
        postings = self.postings.setdefault(word, [])
        if not postings or postings[-1].page is not page:
            postings.append(Posting(page))
        postings[-1].uses += 1

    def best(self, words):
        scores, most = {}, 0
        for word in words:
            postings = self.postings.get(word, ())
            for posting in postings:
                title = posting.page["title"]
                score = scores[title] = scores.get(title, 0) + posting.uses * 1000 // len(postings)
                if score > most:
                    most = score
        return most


def main():
    index, total = Index(), 0
    for n in range(2000):
        page = {"title": "Annual report " + str(n)}
        for _ in range(60):
            index.add(page, term())
        for _ in range(12):
            total += index.best([term(), term(), term()])
    print(total)


main()
