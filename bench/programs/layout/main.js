let seed = 3;
function random(n) { seed = seed * 16807 % 2147483647; return seed % n; }

const max = (a, b) => (a > b ? a : b);
const GAP = 4;
class Label {
  constructor(parent, text) { this.parent = parent; this.text = text; this.width = 0; this.height = 0; }
  measure(room) {
    const wanted = this.text.length * 7;
    this.width = wanted < room ? wanted : room;
    this.height = 12 * ((wanted + room - 1) / room | 0);
  }
  markup() { return "<p>" + this.text + "</p>"; }
}
class Picture {
  constructor(parent, size) { this.parent = parent; this.size = size; this.width = 0; this.height = 0; }
  measure(room) { this.width = max(room >> 1, this.size); this.height = this.width * 3 >> 2; }
  markup() { return "<img width=" + this.width + ">"; }
}
class Box {
  constructor(parent, style) {
    this.parent = parent; this.style = style; this.children = []; this.width = 0; this.height = 0;
  }
  measure(room) {
    const across = this.style.flow === "row";
    const share = max(20, (across ? room / this.children.length | 0 : room) - this.style.padding);
    this.width = this.height = 0;
    for (let i = 0; i < this.children.length; i++) {
      const child = this.children[i];
      child.measure(share);
      if (across) {
        this.width += child.width + GAP;
        this.height = max(this.height, child.height);
      } else {
        this.width = max(this.width, child.width);
        this.height += child.height + GAP;
      }
    }
  }
  markup() {
    let text = "<div class=" + this.style.flow + ">";
    for (let i = 0; i < this.children.length; i++) text += this.children[i].markup();
    return text + "</div>";
  }
}
function build(parent, depth) {
  if (depth === 0) {
    if (random(4) === 0) return new Picture(parent, 16 + random(64));
    return new Label(parent, "item number " + random(5000));
  }
  const box = new Box(parent, { flow: depth % 2 === 0 ? "row" : "column", padding: random(6) });
  for (let count = 2 + random(4); count > 0; count--) box.children.push(build(box, depth - 1));
  return box;
}

const page = build(null, 5);
let check = 0;
for (let frame = 0; frame < 3000; frame++) {
  const slot = random(page.children.length);
  page.children[slot] = build(page, 4);
  page.measure(800 + frame % 400);
  check += page.width + page.height + page.children[slot].markup().length;
}
console.log(check);
