seed = 211


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


WORDS = ["I", "think", "this", "is", "wrong", "great", "because", "the", "source", "says", "otherwise", "casino"]
RULES = [
    lambda comment: "low score" if comment.score < -1 else None,
    lambda comment: "spam" if comment.spam > 1 else None,
    lambda comment: "low effort" if comment.author["karma"] < 0 and len(comment.text) < 16 else None,
]


def sort(items, before):
    for i in range(1, len(items)):
        item, j = items[i], i
        while j > 0 and before(item, items[j - 1]):
            items[j] = items[j - 1]
            j -= 1
        items[j] = item


class Comment:
    __slots__ = ("author", "replies", "voters", "score", "spam", "text", "hidden")

    def __init__(self, author):
        self.author, self.replies, self.voters = author, [], {}
        self.score, self.spam, self.text = 0, 0, ""
        for _ in range(3 + random(6)):
            word = WORDS[random(12)]
            if word == "casino":
                self.spam += 1
            self.text += " " + word
        self.moderate()

    def moderate(self):
        for rule in RULES:
            self.hidden = rule(self)
            if self.hidden:
                return

    def vote(self, user, value):
        change = value - self.voters.get(user["name"], 0)
        self.voters[user["name"]] = value
        self.score += change
        self.author["karma"] += change
        self.moderate()

    def render(self, indent):
        if self.hidden:
            return f"{indent}[hidden: {self.hidden}]\n"
        page = f"{indent}{self.author['name']} ({self.score}):{self.text}\n"
        sort(self.replies, lambda a, b: a.score > b.score)
        for reply in self.replies:
            page += reply.render(indent + "  ")
        return page


class Thread:
    __slots__ = ("root", "comments")

    def __init__(self, author):
        self.root = Comment(author)
        self.comments = [self.root]

    def pick(self):
        return self.comments[random(len(self.comments))]

    def reply(self, parent, author):
        comment = Comment(author)
        parent.replies.append(comment)
        self.comments.append(comment)


def main():
    users = [{"name": f"user{i}", "karma": 0} for i in range(300)]
    threads = [Thread(users[random(300)]) for _ in range(50)]
    served = 0
    for _ in range(180000):
        slot = random(50)
        thread, user, action = threads[slot], users[random(300)], random(20)
        if len(thread.comments) >= 60:
            threads[slot] = Thread(user)
        elif action < 4:
            thread.reply(thread.pick(), user)
        elif action < 15:
            thread.pick().vote(user, 1)
        elif action < 18:
            thread.pick().vote(user, -1)
        else:
            served += len(thread.root.render(""))
    print(served, users[3]["karma"], sep="\n")


main()
