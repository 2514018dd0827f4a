let seed = 41;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const STEMS = ["transport", "environment", "government", "education", "industry", "research", "community", "technology"];
const term = () => STEMS[random(8)] + "-" + random(1 + random(300));
class Posting {
  constructor(page) { this.page = page; this.uses = 0; }
}
class Index {
  constructor() { this.postings = new Map(); }
  add(page, word) {
    if (!this.postings.has(word)) this.postings.set(word, []);
    const list = this.postings.get(word);
    let newest = list.at(-1);
    if (newest === undefined || newest.page !== page) list.push(newest = new Posting(page));
    newest.uses++;
  }
  best(words) {
    const scores = new Map();
    let most = 0;
    for (let i = 0; i < words.length; i++) {
      const list = this.postings.get(words[i]) || [];
      for (let j = 0; j < list.length; j++) {
        const title = list[j].page.title;
        const score = (scores.get(title) || 0) + (list[j].uses * 1000 / list.length | 0);
        scores.set(title, score);
        if (score > most) most = score;
      }
    }
    return most;
  }
}
const index = new Index();
let total = 0;
for (let n = 0; n < 2000; n++) {
  const page = { title: "Annual report " + n };
  for (let i = 0; i < 60; i++) index.add(page, term());
  for (let i = 0; i < 12; i++) total += index.best([term(), term(), term()]);
}
console.log(total);
