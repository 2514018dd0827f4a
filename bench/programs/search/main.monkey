// Group: application. An index from long words to the pages that use them, and queries that add up scores in a hash.
let seed = 41;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let STEMS = ["transport", "environment", "government", "education", "industry", "research", "community", "technology"];
let term = fn() { STEMS[random(8)] + "-" + str(random(1 + random(300))) };
class Posting {
  constructor(page) { this.page = page; this.uses = 0; }
}
class Index {
  constructor() { this.postings = {}; }
  add(page, word) {
    if (this.postings[word] == null) { this.postings[word] = []; }
    let newest = last(this.postings[word]);
    if (newest == null || newest.page != page) {
      newest = new Posting(page);
      this.postings[word] = push(this.postings[word], newest);
    }
    newest.uses = newest.uses + 1;
  }
  best(words) {
    let scores = {};
    let most = 0;
    let i = 0;
    while (i < len(words)) {
      let list = this.postings[words[i]] || [];
      let j = 0;
      while (j < len(list)) {
        let title = list[j].page["title"];
        let score = (scores[title] || 0) + list[j].uses * 1000 / len(list);
        scores[title] = score;
        if (score > most) { most = score; }
        j = j + 1;
      }
      i = i + 1;
    }
    most
  }
}
let index = new Index();
let total = 0;
let n = 0;
while (n < 2000) {
  let page = {"title": "Annual report " + str(n)};
  let words = 0;
  while (words < 60) { index.add(page, term()); words = words + 1; }
  let queries = 0;
  while (queries < 12) { total = total + index.best([term(), term(), term()]); queries = queries + 1; }
  n = n + 1;
}
puts(total);
