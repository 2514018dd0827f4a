let seed = 5;
function random(n) { seed = seed * 16807 % 2147483647; return seed % n; }

const SYLLABLES = ["ka", "lo", "mi", "ne", "ru", "sha", "ti", "vo", "we", "zu", "bra", "do"];
function invent(length) {
  const word = [];
  while (word.length < length) word.push(SYLLABLES[random(1 + random(12))]);
  return word;
}
class Trie {
  constructor() { this.children = {}; this.uses = 0; }
  learn(word) {
    let node = this;
    for (let i = 0; i < word.length; i++) {
      if (!node.children[word[i]]) node.children[word[i]] = new Trie();
      node = node.children[word[i]];
    }
    node.uses++;
  }
  find(prefix) {
    let node = this;
    for (let i = 0; node && i < prefix.length; i++) node = node.children[prefix[i]];
    return node;
  }
  visit(text, found) {
    if (this.uses > 0) found(text, this.uses);
    for (const name in this.children) this.children[name].visit(text + name, found);
  }
}
function suggest(trie, prefix) {
  let best = { text: "", uses: 0 };
  trie.find(prefix)?.visit("", (text, uses) => {
    if (uses > best.uses || (uses === best.uses && text < best.text)) best = { text, uses };
  });
  return best;
}

const trie = new Trie();
let score = 0;
for (let typed = 0; typed < 200000; typed++) {
  trie.learn(invent(2 + random(4)));
  if (typed % 5 === 0) {
    const best = suggest(trie, invent(3));
    score += best.text.length + best.uses;
  }
}
console.log(score);
