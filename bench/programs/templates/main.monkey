// Group: application. A template engine that renders a tree of text, variable, loop and condition nodes against nested hashes.
let seed = 23;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let PAGES = 22000;
class Scope {
  constructor(names, parent) { this.names = names; this.parent = parent; }
  lookup(path) {
    let scope = this;
    while (scope.names[path[0]] == null) { scope = scope.parent; }
    let value = scope.names;
    let i = 0;
    while (i < len(path)) { value = value[path[i]]; i = i + 1; }
    value
  }
}
let render_all = fn(nodes, scope) {
  let text = "";
  let i = 0;
  while (i < len(nodes)) { text = text + nodes[i].render(scope); i = i + 1; }
  text
};
class Text {
  constructor(text) { this.text = text; }
  render(scope) { this.text }
}
class Variable {
  constructor(path, filter) { this.path = path; this.filter = filter; }
  render(scope) { this.filter(scope.lookup(this.path)) }
}
class Condition {
  constructor(path, yes, no) { this.path = path; this.yes = yes; this.no = no; }
  render(scope) { render_all(if (scope.lookup(this.path)) { this.yes } else { this.no }, scope) }
}
class Loop {
  constructor(name, path, body) { this.name = name; this.path = path; this.body = body; }
  render(scope) {
    let items = scope.lookup(this.path);
    let text = "";
    let i = 0;
    while (i < len(items)) {
      text = text + render_all(this.body, new Scope({this.name: items[i], "index": i + 1}, scope));
      i = i + 1;
    }
    text
  }
}
let wrap = fn(tag) { fn(value) { "<" + tag + ">" + value + "</" + tag + ">" } };
let plural = fn(noun) { fn(count) { str(count) + " " + noun + if (count == 1) { "" } else { "s" } } };
let page = [
  new Variable(["site", "name"], wrap("h1")),
  new Condition(["user", "known"], [new Text("Welcome back, "), new Variable(["user", "name"], str)], [new Text("Sign in")]),
  new Loop("post", ["posts"], [
    new Text("\n<article>"), new Variable(["index"], str), new Variable(["post", "title"], wrap("h2")),
    new Text(" by "), new Variable(["post", "author", "name"], wrap("em")),
    new Condition(["post", "author", "staff"], [new Text(" of "), new Variable(["site", "name"], str)], []),
    new Loop("tag", ["post", "tags"], [new Text(" #"), new Variable(["tag"], str)]),
    new Text(", "), new Variable(["post", "likes"], plural("like")), new Text("</article>"),
  ]),
];
let topics = ["news", "travel", "food", "music", "science", "gardening"];
let new_post = fn(number) {
  let tags = [];
  let count = random(4);
  while (len(tags) < count) { tags = push(tags, topics[random(6)]); }
  let author = {"name": "writer" + str(random(40)), "staff": random(3) == 0};
  return {"title": "Story " + str(number), "author": author, "tags": tags, "likes": 0};
};
let posts = [];
while (len(posts) < 8) { posts = push(posts, new_post(len(posts))); }
let globals = new Scope({"site": {"name": "The Daily Monkey"}, "posts": posts}, null);
let served = 0; let html = ""; let n = 0;
while (n < PAGES) {
  if (n % 10 == 0) { posts[random(8)] = new_post(n); }
  let liked = posts[random(8)];
  liked["likes"] = liked["likes"] + 1;
  html = render_all(page, new Scope({"user": {"name": "visitor" + str(n), "known": random(4) > 0}}, globals));
  served = served + len(html);
  n = n + 1;
}
puts(served, html);
