let seed = 23;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const PAGES = 22000;

class Scope {
  constructor(names, parent) { this.names = names; this.parent = parent; }
  lookup(path) {
    let scope = this;
    while (scope.names[path[0]] === undefined) scope = scope.parent;
    let value = scope.names;
    for (let i = 0; i < path.length; i++) value = value[path[i]];
    return value;
  }
}
function renderAll(nodes, scope) {
  let text = "";
  for (let i = 0; i < nodes.length; i++) text += nodes[i].render(scope);
  return text;
}
class Text {
  constructor(text) { this.text = text; }
  render() { return this.text; }
}
class Variable {
  constructor(path, filter) { this.path = path; this.filter = filter; }
  render(scope) { return this.filter(scope.lookup(this.path)); }
}
class Condition {
  constructor(path, yes, no) { this.path = path; this.yes = yes; this.no = no; }
  render(scope) { return renderAll(scope.lookup(this.path) ? this.yes : this.no, scope); }
}
class Loop {
  constructor(name, path, body) { this.name = name; this.path = path; this.body = body; }
  render(scope) {
    const items = scope.lookup(this.path);
    let text = "";
    for (let i = 0; i < items.length; i++) text += renderAll(this.body, new Scope({ [this.name]: items[i], index: i + 1 }, scope));
    return text;
  }
}
const wrap = (tag) => (value) => `<${tag}>${value}</${tag}>`;
const plural = (noun) => (count) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const page = [
  new Variable(["site", "name"], wrap("h1")),
  new Condition(["user", "known"], [new Text("Welcome back, "), new Variable(["user", "name"], String)], [new Text("Sign in")]),
  new Loop("post", ["posts"], [
    new Text("\n<article>"), new Variable(["index"], String), new Variable(["post", "title"], wrap("h2")),
    new Text(" by "), new Variable(["post", "author", "name"], wrap("em")),
    new Condition(["post", "author", "staff"], [new Text(" of "), new Variable(["site", "name"], String)], []),
    new Loop("tag", ["post", "tags"], [new Text(" #"), new Variable(["tag"], String)]),
    new Text(", "), new Variable(["post", "likes"], plural("like")), new Text("</article>"),
  ]),
];
const topics = ["news", "travel", "food", "music", "science", "gardening"];
function newPost(number) {
  const tags = [], count = random(4);
  while (tags.length < count) tags.push(topics[random(6)]);
  const author = { name: "writer" + random(40), staff: random(3) === 0 };
  return { title: "Story " + number, author, tags, likes: 0 };
}
const posts = [];
for (let i = 0; i < 8; i++) posts.push(newPost(i));
const globals = new Scope({ site: { name: "The Daily Monkey" }, posts }, null);
let served = 0, html = "";
for (let n = 0; n < PAGES; n++) {
  if (n % 10 === 0) posts[random(8)] = newPost(n);
  posts[random(8)].likes++;
  html = renderAll(page, new Scope({ user: { name: "visitor" + n, known: random(4) > 0 } }, globals));
  served += html.length;
}
console.log(served + "\n" + html);
