// Group: application. A search box that learns words into a trie of hashes, and suggests the commonest ending.
let seed = 5;
let random = fn(n) { seed = seed * 16807 % 2147483647; seed % n };
let SYLLABLES = ["ka", "lo", "mi", "ne", "ru", "sha", "ti", "vo", "we", "zu", "bra", "do"];
let invent = fn(length) {
  let word = [];
  while (len(word) < length) { word = push(word, SYLLABLES[random(1 + random(12))]); }
  word
};
class Trie {
  constructor() { this.children = {}; this.uses = 0; }
  learn(word) {
    let node = this;
    let i = 0;
    while (i < len(word)) {
      if (!node.children[word[i]]) { node.children[word[i]] = new Trie(); }
      node = node.children[word[i]];
      i = i + 1;
    }
    node.uses = node.uses + 1;
  }
  find(prefix) {
    let node = this;
    let i = 0;
    while (node && i < len(prefix)) { node = node.children[prefix[i]]; i = i + 1; }
    node
  }
  visit(text, found) {
    if (this.uses > 0) { found(text, this.uses); }
    let names = keys(this.children);
    let i = 0;
    while (i < len(names)) { this.children[names[i]].visit(text + names[i], found); i = i + 1; }
  }
}
let suggest = fn(trie, prefix) {
  let best = {"text": "", "uses": 0};
  let node = trie.find(prefix);
  if (node) {
    node.visit("", fn(text, uses) {
      if (uses > best["uses"] || uses == best["uses"] && text < best["text"]) { best = {"text": text, "uses": uses}; }
    });
  }
  best
};
let trie = new Trie();
let score = 0;
let typed = 0;
while (typed < 200000) {
  trie.learn(invent(2 + random(4)));
  if (typed % 5 == 0) {
    let best = suggest(trie, invent(3));
    score = score + len(best["text"]) + best["uses"];
  }
  typed = typed + 1;
}
puts(score);
