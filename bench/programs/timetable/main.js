let seed = 19;
function random(n) { seed = seed * 16807 % 2147483647; return seed % n; }

const PERIODS = 10;
function all(items, test) {
  for (let i = 0; i < items.length; i++) if (!test(items[i])) return false;
  return true;
}
class Lesson {
  constructor(teacher, form) { this.teacher = teacher; this.form = form; this.period = -1; this.rules = []; }
  require(rule) { this.rules.push(rule); }
}
const apart = (other) => (period) => other.period !== period;
const anotherDay = (other) => (period) => (other.period / 5 | 0) !== (period / 5 | 0);
const notBefore = (earliest) => (period) => period % 5 >= earliest;
class Search {
  constructor(lessons) { this.lessons = lessons; this.steps = 0; }
  place(n) {
    if (n === this.lessons.length) return true;
    const lesson = this.lessons[n];
    let period = 0;
    for (; period < PERIODS && this.steps < 3000; period++) {
      this.steps++;
      if (all(lesson.rules, (rule) => rule(period))) {
        lesson.period = period;
        if (this.place(n + 1)) return true;
      }
    }
    lesson.period = -1;
    return false;
  }
}
function school() {
  const lessons = [];
  while (lessons.length < 30) {
    const lesson = new Lesson("teacher " + random(7), "form " + random(6));
    for (let i = 0; i < lessons.length; i++) {
      const other = lessons[i];
      if (other.teacher === lesson.teacher && other.form === lesson.form && random(3) === 0)
        lesson.require(anotherDay(other));
      else if (other.teacher === lesson.teacher || other.form === lesson.form) lesson.require(apart(other));
    }
    if (random(4) === 0) lesson.require(notBefore(1 + random(3)));
    lessons.push(lesson);
  }
  return lessons;
}

let solved = 0, steps = 0;
for (let term = 0; term < 900; term++) {
  const search = new Search(school());
  if (search.place(0)) solved++;
  steps += search.steps;
}
console.log(solved + "\n" + steps);
