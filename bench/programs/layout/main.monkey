// Group: application. A page of nested widgets with parent links, rebuilt in parts, laid out and written as markup.
let seed = 3;
let random = fn(n) { seed = seed * 16807 % 2147483647; seed % n };
let max = fn(a, b) { if (a > b) { a } else { b } };
let GAP = 4;
class Label {
  constructor(parent, text) { this.parent = parent; this.text = text; this.width = 0; this.height = 0; }
  measure(room) {
    let wanted = len(this.text) * 7;
    this.width = if (wanted < room) { wanted } else { room };
    this.height = 12 * ((wanted + room - 1) / room);
  }
  markup() { "<p>" + this.text + "</p>" }
}
class Picture {
  constructor(parent, size) { this.parent = parent; this.size = size; this.width = 0; this.height = 0; }
  measure(room) { this.width = max(room / 2, this.size); this.height = this.width * 3 / 4; }
  markup() { "<img width=" + str(this.width) + ">" }
}
class Box {
  constructor(parent, style) {
    this.parent = parent; this.style = style; this.children = []; this.width = 0; this.height = 0;
  }
  measure(room) {
    let across = this.style["flow"] == "row";
    let share = max(20, if (across) { room / len(this.children) } else { room } - this.style["padding"]);
    this.width = 0;
    this.height = 0;
    let i = 0;
    while (i < len(this.children)) {
      let child = this.children[i];
      child.measure(share);
      if (across) {
        this.width = this.width + child.width + GAP;
        this.height = max(this.height, child.height);
      } else {
        this.width = max(this.width, child.width);
        this.height = this.height + child.height + GAP;
      }
      i = i + 1;
    }
  }
  markup() {
    let text = "<div class=" + this.style["flow"] + ">";
    let i = 0;
    while (i < len(this.children)) { text = text + this.children[i].markup(); i = i + 1; }
    text + "</div>"
  }
}
let build = fn(parent, depth) {
  if (depth == 0) {
    if (random(4) == 0) { return new Picture(parent, 16 + random(64)); }
    return new Label(parent, "item number " + str(random(5000)));
  }
  let box = new Box(parent, {"flow": if (depth % 2 == 0) { "row" } else { "column" }, "padding": random(6)});
  let count = 2 + random(4);
  while (len(box.children) < count) { box.children = push(box.children, build(box, depth - 1)); }
  box
};
let page = build(null, 5);
let check = 0;
let frame = 0;
while (frame < 3000) {
  let slot = random(len(page.children));
  page.children[slot] = build(page, 4);
  page.measure(800 + frame % 400);
  check = check + page.width + page.height + len(page.children[slot].markup());
  frame = frame + 1;
}
puts(check);
