let seed = 37;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

class Word {
  constructor(word) { this.word = word; }
  match(words, at, then) { return at < words.length && words[at] === this.word && then(at + 1); }
}
class Any {
  match(words, at, then) { return at < words.length && then(at + 1); }
}
class Both {
  constructor(a, b) { this.a = a; this.b = b; }
  match(words, at, then) { return this.a.match(words, at, (next) => this.b.match(words, next, then)); }
}
class Either {
  constructor(a, b) { this.a = a; this.b = b; }
  match(words, at, then) { return this.a.match(words, at, then) || this.b.match(words, at, then); }
}
class Many {
  constructor(part) { this.part = part; }
  match(words, at, then) { return this.part.match(words, at, (next) => this.match(words, next, then)) || then(at); }
}
const WORDS = ["get", "put", "timeout", "retry", "ok", "denied"];
function rule(parts) {
  const word = new Word(WORDS[random(6)]);
  if (parts === 0) return word;
  const kind = random(4);
  const start = kind === 0 ? new Many(new Any()) : kind === 1 ? new Many(word) : new Either(word, new Word("ok"));
  return new Both(start, rule(parts - 1));
}
const rules = [];
while (rules.length < 20) rules.push(rule(4));
let alerts = 0;
for (let n = 0; n < 20000; n++) {
  const line = [];
  while (line.length < 10) line.push(WORDS[random(6)]);
  for (let i = 0; i < rules.length; i++) if (rules[i].match(line, 0, (end) => end > 5)) alerts++;
}
console.log(alerts);
