// Group: unseen. A forum whose nested comments are voted on, moderated by rules and rendered as pages.
let seed = 211;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let WORDS = ["I", "think", "this", "is", "wrong", "great", "because", "the", "source", "says", "otherwise", "casino"];
let RULES = [
  fn(comment) { if (comment.score < -1) { "low score" } },
  fn(comment) { if (comment.spam > 1) { "spam" } },
  fn(comment) { if (comment.author["karma"] < 0 && len(comment.text) < 16) { "low effort" } },
];
let sort = fn(items, before) {
  let i = 1;
  while (i < len(items)) {
    let item = items[i];
    let j = i;
    while (j > 0 && before(item, items[j - 1])) { items[j] = items[j - 1]; j = j - 1; }
    items[j] = item;
    i = i + 1;
  }
};
class Comment {
  constructor(author) {
    this.author = author; this.replies = []; this.voters = {}; this.score = 0; this.spam = 0; this.text = "";
    let words = 3 + random(6);
    while (words > 0) {
      let word = WORDS[random(12)];
      if (word == "casino") { this.spam = this.spam + 1; }
      this.text = this.text + " " + word;
      words = words - 1;
    }
    this.moderate();
  }
  moderate() {
    this.hidden = null;
    let i = 0;
    while (i < len(RULES) && !this.hidden) { this.hidden = RULES[i](this); i = i + 1; }
  }
  vote(user, value) {
    let change = value - (this.voters[user["name"]] || 0);
    this.voters[user["name"]] = value;
    this.score = this.score + change;
    this.author["karma"] = this.author["karma"] + change;
    this.moderate();
  }
  render(indent) {
    if (this.hidden) { return indent + "[hidden: " + this.hidden + "]\n"; }
    let page = indent + this.author["name"] + " (" + str(this.score) + "):" + this.text + "\n";
    sort(this.replies, fn(a, b) { a.score > b.score });
    let i = 0;
    while (i < len(this.replies)) { page = page + this.replies[i].render(indent + "  "); i = i + 1; }
    page
  }
}
class Thread {
  constructor(author) { this.root = new Comment(author); this.comments = [this.root]; }
  pick() { this.comments[random(len(this.comments))] }
  reply(parent, author) {
    let comment = new Comment(author);
    parent.replies = push(parent.replies, comment);
    this.comments = push(this.comments, comment);
  }
}
let users = [];
while (len(users) < 300) { users = push(users, {"name": "user" + str(len(users)), "karma": 0}); }
let threads = [];
while (len(threads) < 50) { threads = push(threads, new Thread(users[random(300)])); }
let served = 0;
let request = 0;
while (request < 180000) {
  let slot = random(50);
  let thread = threads[slot];
  let user = users[random(300)];
  let action = random(20);
  if (len(thread.comments) >= 60) { threads[slot] = new Thread(user); }
  else if (action < 4) { thread.reply(thread.pick(), user); }
  else if (action < 15) { thread.pick().vote(user, 1); }
  else if (action < 18) { thread.pick().vote(user, -1); }
  else { served = served + len(thread.root.render("")); }
  request = request + 1;
}
puts(served, users[3]["karma"]);
