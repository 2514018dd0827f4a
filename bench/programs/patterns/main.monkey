// Group: application. Patterns made of objects, matched against lists of words by backtracking through closures.
let seed = 37;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
class Word {
  constructor(word) { this.word = word; }
  match(words, at, then) { at < len(words) && words[at] == this.word && then(at + 1) }
}
class Any {
  match(words, at, then) { at < len(words) && then(at + 1) }
}
class Both {
  constructor(a, b) { this.a = a; this.b = b; }
  match(words, at, then) { this.a.match(words, at, fn(next) { this.b.match(words, next, then) }) }
}
class Either {
  constructor(a, b) { this.a = a; this.b = b; }
  match(words, at, then) { this.a.match(words, at, then) || this.b.match(words, at, then) }
}
class Many {
  constructor(part) { this.part = part; }
  match(words, at, then) { this.part.match(words, at, fn(next) { this.match(words, next, then) }) || then(at) }
}
let WORDS = ["get", "put", "timeout", "retry", "ok", "denied"];
let rule = fn(parts) {
  let word = new Word(WORDS[random(6)]);
  if (parts == 0) { return word; }
  let kind = random(4);
  let start = if (kind == 0) { new Many(new Any()) } else if (kind == 1) { new Many(word) } else { new Either(word, new Word("ok")) };
  new Both(start, rule(parts - 1))
};
let rules = [];
while (len(rules) < 20) { rules = push(rules, rule(4)); }
let alerts = 0;
let n = 0;
while (n < 20000) {
  let line = [];
  while (len(line) < 10) { line = push(line, WORDS[random(6)]); }
  let i = 0;
  while (i < len(rules)) {
    if (rules[i].match(line, 0, fn(end) { end > 5 })) { alerts = alerts + 1; }
    i = i + 1;
  }
  n = n + 1;
}
puts(alerts);
