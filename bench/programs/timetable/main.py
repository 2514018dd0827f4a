seed = 19


def random(n):
    global seed
    seed = seed * 16807 % 2147483647
    return seed % n


PERIODS = 10


def every(items, test):
    for item in items:
        if not test(item):
            return False
    return True


class Lesson:
    __slots__ = ("teacher", "form", "period", "rules")

    def __init__(self, teacher, form):
        self.teacher, self.form, self.period, self.rules = teacher, form, -1, []

    def require(self, rule):
        self.rules.append(rule)


def apart(other):
    return lambda period: other.period != period


def another_day(other):
    return lambda period: other.period // 5 != period // 5


def not_before(earliest):
    return lambda period: period % 5 >= earliest


class Search:
    __slots__ = ("lessons", "steps")

    def __init__(self, lessons):
        self.lessons, self.steps = lessons, 0

    def place(self, n):
        if n == len(self.lessons):
            return True
        lesson, period = self.lessons[n], 0
        while period < PERIODS and self.steps < 3000:
            self.steps += 1
            if every(lesson.rules, lambda rule: rule(period)):
                lesson.period = period
                if self.place(n + 1):
                    return True
            period += 1
        lesson.period = -1
        return False


def school():
    lessons = []
    for _ in range(30):
        lesson = Lesson("teacher " + str(random(7)), "form " + str(random(6)))
        for other in lessons:
            if other.teacher == lesson.teacher and other.form == lesson.form and random(3) == 0:
                lesson.require(another_day(other))
            elif other.teacher == lesson.teacher or other.form == lesson.form:
                lesson.require(apart(other))
        if random(4) == 0:
            lesson.require(not_before(1 + random(3)))
        lessons.append(lesson)
    return lessons


def main():
    solved = steps = 0
    for _ in range(900):
        search = Search(school())
        solved += search.place(0)
        steps += search.steps
    print(solved, steps, sep="\n")


main()
