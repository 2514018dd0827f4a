// Group: application. Fitting lessons into periods by backtracking, under rules that are closures.
let seed = 19;
let random = fn(n) { seed = seed * 16807 % 2147483647; seed % n };
let PERIODS = 10;
let all = fn(items, test) {
  let i = 0;
  while (i < len(items)) { if (!test(items[i])) { return false; } i = i + 1; }
  true
};
class Lesson {
  constructor(teacher, form) { this.teacher = teacher; this.form = form; this.period = -1; this.rules = []; }
  require(rule) { this.rules = push(this.rules, rule); }
}
let apart = fn(other) { fn(period) { other.period != period } };
let another_day = fn(other) { fn(period) { other.period / 5 != period / 5 } };
let not_before = fn(earliest) { fn(period) { period % 5 >= earliest } };
class Search {
  constructor(lessons) { this.lessons = lessons; this.steps = 0; }
  place(n) {
    if (n == len(this.lessons)) { return true; }
    let lesson = this.lessons[n];
    let period = 0;
    while (period < PERIODS && this.steps < 3000) {
      this.steps = this.steps + 1;
      if (all(lesson.rules, fn(rule) { rule(period) })) {
        lesson.period = period;
        if (this.place(n + 1)) { return true; }
      }
      period = period + 1;
    }
    lesson.period = -1;
    false
  }
}
let school = fn() {
  let lessons = [];
  while (len(lessons) < 30) {
    let lesson = new Lesson("teacher " + str(random(7)), "form " + str(random(6)));
    let i = 0;
    while (i < len(lessons)) {
      let other = lessons[i];
      if (other.teacher == lesson.teacher && other.form == lesson.form && random(3) == 0) {
        lesson.require(another_day(other));
      } else if (other.teacher == lesson.teacher || other.form == lesson.form) {
        lesson.require(apart(other));
      }
      i = i + 1;
    }
    if (random(4) == 0) { lesson.require(not_before(1 + random(3))); }
    lessons = push(lessons, lesson);
  }
  lessons
};
let solved = 0;
let steps = 0;
let term = 0;
while (term < 900) {
  let search = new Search(school());
  if (search.place(0)) { solved = solved + 1; }
  steps = steps + search.steps;
  term = term + 1;
}
puts(solved, steps);
