seed = 41


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


TEAMS = 20
SEASONS = 800


def sort(items, before):
    for i in range(1, len(items)):
        item, j = items[i], i
        while j > 0 and before(item, items[j - 1]):
            items[j] = items[j - 1]
            j -= 1
        items[j] = item


class Team:
    __slots__ = ("name", "strength", "points", "scored", "conceded", "form")

    def __init__(self, name):
        self.name, self.strength = name, 20 + random(20)
        self.reset()

    def reset(self):
        self.points, self.scored, self.conceded, self.form = 0, 0, 0, ""

    def difference(self):
        return self.scored - self.conceded

    def attack(self, opponent, chances):
        goals = 0
        for _ in range(chances):
            if random(self.strength + 2 * opponent.strength) < self.strength:
                goals += 1
        return goals

    def record(self, scored, conceded):
        self.scored += scored
        self.conceded += conceded
        if scored > conceded:
            self.points += 3
            self.form += "W"
        elif scored == conceded:
            self.points += 1
            self.form += "D"
        else:
            self.form += "L"


class Fixture:
    __slots__ = ("home", "away")

    def __init__(self, home, away):
        self.home, self.away = home, away

    def play(self, on_result):
        home_goals, away_goals = self.home.attack(self.away, 5), self.away.attack(self.home, 4)
        self.home.record(home_goals, away_goals)
        self.away.record(away_goals, home_goals)
        on_result(f"{home_goals}-{away_goals}")


# The circle method: the last team stays put while the others rotate.
def fixtures_for(teams, round_number):
    fixtures = []
    for i in range(TEAMS // 2):
        one = teams[(round_number + i) % (TEAMS - 1)]
        other = teams[-1] if i == 0 else teams[(round_number + TEAMS - 1 - i) % (TEAMS - 1)]
        fixtures.append(Fixture(one, other) if round_number % 2 == 0 else Fixture(other, one))
    return fixtures


def ranks_above(a, b):
    if a.points != b.points:
        return a.points > b.points
    if a.difference() != b.difference():
        return a.difference() > b.difference()
    return a.name < b.name


def main():
    teams = [Team(f"club{i}") for i in range(TEAMS)]
    standings, scorelines, titles = teams.copy(), {}, {}

    def count_score(score):
        scorelines[score] = scorelines.get(score, 0) + 1

    for _ in range(SEASONS):
        for team in teams:
            team.reset()
            team.strength = 20 + (team.strength + random(9)) % 20
        for round_number in range(2 * (TEAMS - 1)):
            for fixture in fixtures_for(teams, round_number):
                fixture.play(count_score)
            sort(standings, ranks_above)
        titles[standings[0].name] = titles.get(standings[0].name, 0) + 1
    print(scorelines["0-0"], scorelines["2-1"], sep="\n")
    for team in standings:
        print(team.name, team.points, team.form, titles.get(team.name, 0))


main()
