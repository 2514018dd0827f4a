seed = 17


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


LOAN_DAYS = 14
DAYS = 1900


class Member:
    __slots__ = ("name", "loans", "fines")

    def __init__(self, name):
        self.name, self.loans, self.fines = name, [], 0


class Book:
    __slots__ = ("title", "on_shelf", "queue")

    def __init__(self, title, copies):
        self.title, self.on_shelf, self.queue = title, copies, []


class Loan:
    __slots__ = ("book", "member", "due", "returned")

    def __init__(self, book, member, due):
        self.book, self.member, self.due, self.returned = book, member, due, False


class Library:
    __slots__ = ("notify", "catalogue", "due_on", "today", "lent")

    def __init__(self, notify):
        self.notify, self.catalogue, self.due_on, self.today, self.lent = notify, {}, {}, 0, 0

    def remind(self, loan, day):
        self.due_on.setdefault(day, []).append(loan)

    def lend(self, book, member):
        loan = Loan(book, member, self.today + LOAN_DAYS)
        member.loans.append(loan)
        self.remind(loan, loan.due + 1)
        self.lent += 1

    def request(self, title, member):
        book = self.catalogue[title]
        if book.on_shelf > 0:
            book.on_shelf -= 1
            self.lend(book, member)
        elif len(book.queue) < 5:
            book.queue.append(member)

    def take_back(self, member):
        loan = member.loans.pop(0)
        book = loan.book
        loan.returned = True
        if self.today > loan.due:
            member.fines += 10 * (self.today - loan.due)
        if not book.queue:
            book.on_shelf += 1
            return
        next_member = book.queue.pop(0)
        self.lend(book, next_member)
        self.notify("ready", f"Dear {next_member.name}, {book.title} is ready for you.")

    def close_day(self):
        for loan in self.due_on.pop(self.today, ()):
            if not loan.returned:
                self.notify("overdue", f"Dear {loan.member.name}, {loan.book.title} was due on day {loan.due}.")
                self.remind(loan, self.today + 7)
        self.today += 1


def main():
    sent, printed = {"ready": 0, "overdue": 0}, 0

    def notify(kind, text):
        nonlocal printed
        sent[kind] += 1
        printed += len(text)

    library = Library(notify)
    titles = [f"Volume {i}" for i in range(1500)]
    for title in titles:
        library.catalogue[title] = Book(title, 1 + random(4))
    members = [Member(f"reader{i}") for i in range(800)]
    while library.today < DAYS:
        for _ in range(200):
            member = members[random(800)]
            if member.loans and random(3) > 0:
                library.take_back(member)
            if len(member.loans) < 4:
                library.request(titles[random(1 + random(1500))], member)
        library.close_day()
    print(library.lent, sent["ready"], sent["overdue"], printed, members[7].fines, sep="\n")


main()
