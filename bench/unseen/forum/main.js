let seed = 211;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const WORDS = ["I", "think", "this", "is", "wrong", "great", "because", "the", "source", "says", "otherwise", "casino"];
const RULES = [
  (comment) => comment.score < -1 ? "low score" : null,
  (comment) => comment.spam > 1 ? "spam" : null,
  (comment) => comment.author.karma < 0 && comment.text.length < 16 ? "low effort" : null,
];
function sort(items, before) {
  for (let i = 1; i < items.length; i++) {
    const item = items[i];
    let j = i;
    for (; j > 0 && before(item, items[j - 1]); j--) items[j] = items[j - 1];
    items[j] = item;
  }
}
class Comment {
  constructor(author) {
    this.author = author; this.replies = []; this.voters = new Map(); this.score = 0; this.spam = 0; this.text = "";
    for (let words = 3 + random(6); words > 0; words--) {
      const word = WORDS[random(12)];
      if (word === "casino") this.spam++;
      this.text += " " + word;
    }
    this.moderate();
  }
  moderate() {
    this.hidden = null;
    for (let i = 0; i < RULES.length && !this.hidden; i++) this.hidden = RULES[i](this);
  }
  vote(user, value) {
    const change = value - (this.voters.get(user.name) ?? 0);
    this.voters.set(user.name, value);
    this.score += change;
    this.author.karma += change;
    this.moderate();
  }
  render(indent) {
    if (this.hidden) return indent + "[hidden: " + this.hidden + "]\n";
    let page = indent + this.author.name + " (" + this.score + "):" + this.text + "\n";
    sort(this.replies, (a, b) => a.score > b.score);
    for (let i = 0; i < this.replies.length; i++) page += this.replies[i].render(indent + "  ");
    return page;
  }
}
class Thread {
  constructor(author) { this.root = new Comment(author); this.comments = [this.root]; }
  pick() { return this.comments[random(this.comments.length)]; }
  reply(parent, author) {
    const comment = new Comment(author);
    parent.replies.push(comment);
    this.comments.push(comment);
  }
}
const users = [], threads = [];
for (let i = 0; i < 300; i++) users.push({ name: "user" + i, karma: 0 });
for (let i = 0; i < 50; i++) threads.push(new Thread(users[random(300)]));
let served = 0;
for (let request = 0; request < 180000; request++) {
  const slot = random(50), thread = threads[slot], user = users[random(300)], action = random(20);
  if (thread.comments.length >= 60) threads[slot] = new Thread(user);
  else if (action < 4) thread.reply(thread.pick(), user);
  else if (action < 15) thread.pick().vote(user, 1);
  else if (action < 18) thread.pick().vote(user, -1);
  else served += thread.root.render("").length;
}
console.log(served + "\n" + users[3].karma);
