let seed = 41;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const TEAMS = 20;
const SEASONS = 800;

function sort(items, before) {
  for (let i = 1; i < items.length; i++) {
    const item = items[i];
    let j = i;
    for (; j > 0 && before(item, items[j - 1]); j--) items[j] = items[j - 1];
    items[j] = item;
  }
}
class Team {
  constructor(name) { this.name = name; this.strength = 20 + random(20); this.reset(); }
  reset() { this.points = 0; this.scored = 0; this.conceded = 0; this.form = ""; }
  difference() { return this.scored - this.conceded; }
  attack(opponent, chances) {
    let goals = 0;
    for (; chances > 0; chances--) if (random(this.strength + 2 * opponent.strength) < this.strength) goals++;
    return goals;
  }
  record(scored, conceded) {
    this.scored += scored;
    this.conceded += conceded;
    if (scored > conceded) { this.points += 3; this.form += "W"; }
    else if (scored === conceded) { this.points += 1; this.form += "D"; }
    else this.form += "L";
  }
}
class Fixture {
  constructor(home, away) { this.home = home; this.away = away; }
  play(onResult) {
    const homeGoals = this.home.attack(this.away, 5), awayGoals = this.away.attack(this.home, 4);
    this.home.record(homeGoals, awayGoals);
    this.away.record(awayGoals, homeGoals);
    onResult(homeGoals + "-" + awayGoals);
  }
}
// The circle method: the last team stays put while the others rotate.
function fixturesFor(teams, round) {
  const fixtures = [];
  for (let i = 0; i < TEAMS / 2; i++) {
    const one = teams[(round + i) % (TEAMS - 1)];
    const other = i === 0 ? teams[TEAMS - 1] : teams[(round + TEAMS - 1 - i) % (TEAMS - 1)];
    fixtures.push(round % 2 === 0 ? new Fixture(one, other) : new Fixture(other, one));
  }
  return fixtures;
}
function ranksAbove(a, b) {
  if (a.points !== b.points) return a.points > b.points;
  if (a.difference() !== b.difference()) return a.difference() > b.difference();
  return a.name < b.name;
}
const teams = Array.from({ length: TEAMS }, (_, i) => new Team("club" + i));
const standings = [...teams], scorelines = new Map(), titles = new Map();
const countScore = (score) => scorelines.set(score, (scorelines.get(score) ?? 0) + 1);
for (let season = 0; season < SEASONS; season++) {
  teams.forEach((team) => { team.reset(); team.strength = 20 + (team.strength + random(9)) % 20; });
  for (let round = 0; round < 2 * (TEAMS - 1); round++) {
    fixturesFor(teams, round).forEach((fixture) => fixture.play(countScore));
    sort(standings, ranksAbove);
  }
  titles.set(standings[0].name, (titles.get(standings[0].name) ?? 0) + 1);
}
console.log(scorelines.get("0-0") + "\n" + scorelines.get("2-1"));
standings.forEach((team) => console.log(`${team.name} ${team.points} ${team.form} ${titles.get(team.name) ?? 0}`));
