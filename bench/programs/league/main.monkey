// Group: application. A sports league that plays its fixtures season after season, and sorts the standings after each round.
let seed = 41;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let TEAMS = 20;
let SEASONS = 800;
let sort = fn(items, before) {
  let i = 1;
  while (i < len(items)) {
    let item = items[i]; let j = i;
    while (j > 0 && before(item, items[j - 1])) { items[j] = items[j - 1]; j = j - 1; }
    items[j] = item; i = i + 1;
  }
};
class Team {
  constructor(name) { this.name = name; this.strength = 20 + random(20); this.reset(); }
  reset() { this.points = 0; this.scored = 0; this.conceded = 0; this.form = ""; }
  difference() { this.scored - this.conceded }
  attack(opponent, chances) {
    let goals = 0;
    while (chances > 0) {
      if (random(this.strength + 2 * opponent.strength) < this.strength) { goals = goals + 1; }
      chances = chances - 1;
    }
    goals
  }
  record(scored, conceded) {
    this.scored = this.scored + scored; this.conceded = this.conceded + conceded;
    if (scored > conceded) { this.points = this.points + 3; this.form = this.form + "W"; }
    else if (scored == conceded) { this.points = this.points + 1; this.form = this.form + "D"; }
    else { this.form = this.form + "L"; }
  }
}
class Fixture {
  constructor(home, away) { this.home = home; this.away = away; }
  play(on_result) {
    let home_goals = this.home.attack(this.away, 5);
    let away_goals = this.away.attack(this.home, 4);
    this.home.record(home_goals, away_goals);
    this.away.record(away_goals, home_goals);
    on_result(str(home_goals) + "-" + str(away_goals));
  }
}
// The circle method: the last team stays put while the others rotate.
let fixtures_for = fn(teams, round) {
  let fixtures = [];
  while (len(fixtures) < TEAMS / 2) {
    let i = len(fixtures);
    let one = teams[(round + i) % (TEAMS - 1)];
    let other = if (i == 0) { last(teams) } else { teams[(round + TEAMS - 1 - i) % (TEAMS - 1)] };
    fixtures = push(fixtures, if (round % 2 == 0) { new Fixture(one, other) } else { new Fixture(other, one) });
  }
  fixtures
};
let ranks_above = fn(a, b) {
  if (a.points != b.points) { return a.points > b.points; }
  if (a.difference() != b.difference()) { return a.difference() > b.difference(); }
  a.name < b.name
};
let each = fn(items, visit) { let i = 0; while (i < len(items)) { visit(items[i]); i = i + 1; } };
let teams = [];
while (len(teams) < TEAMS) { teams = push(teams, new Team("club" + str(len(teams)))); }
let standings = [];
each(teams, fn(team) { standings = push(standings, team); });
let scorelines = {};
let count_score = fn(score) { scorelines[score] = (scorelines[score] || 0) + 1; };
let titles = {};
let season = 0;
while (season < SEASONS) {
  each(teams, fn(team) { team.reset(); team.strength = 20 + (team.strength + random(9)) % 20; });
  let round = 0;
  while (round < 2 * (TEAMS - 1)) {
    each(fixtures_for(teams, round), fn(fixture) { fixture.play(count_score) });
    sort(standings, ranks_above);
    round = round + 1;
  }
  titles[standings[0].name] = (titles[standings[0].name] || 0) + 1;
  season = season + 1;
}
puts(scorelines["0-0"], scorelines["2-1"]);
each(standings, fn(team) { puts(team.name + " " + str(team.points) + " " + team.form + " " + str(titles[team.name] || 0)) });
