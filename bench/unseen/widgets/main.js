let seed = 503;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

class Observable {
  constructor(value) { this.value = value; this.observers = []; }
  observe(observer) { this.observers.push(observer); observer(this.value); }
  set(value) {
    if (value === this.value) return;
    this.value = value;
    for (let i = 0; i < this.observers.length; i++) this.observers[i](value);
  }
}
class Widget {
  constructor(text) { this.text = text; this.parent = null; this.children = []; this.handlers = new Map(); this.width = null; }
  add(child) { child.parent = this; this.children.push(child); return child; }
  replace(index, child) { child.parent = this; this.children[index] = child; this.invalidate(); }
  on(kind, handler) { this.handlers.set(kind, handler); }
  show(text) { this.text = text; this.invalidate(); }
  invalidate() {
    for (let widget = this; widget && widget.width !== null; widget = widget.parent) widget.width = null;
  }
  measure() {
    if (this.width === null) {
      let width = this.text.length;
      for (let i = 0; i < this.children.length; i++) width += 1 + this.children[i].measure();
      this.width = width;
    }
    return this.width;
  }
  dispatch(event) {
    for (let widget = this; widget && !event.stopped; widget = widget.parent) widget.handlers.get(event.kind)?.(event);
  }
}
function makeRow(total) {
  const row = new Widget("item"), quantity = new Observable(0), label = row.add(new Widget(""));
  quantity.observe((value) => label.show("quantity: " + value));
  row.add(new Widget("more")).on("click", () => { quantity.set(quantity.value + 1); total.set(total.value + 1); });
  row.add(new Widget("clear")).on("click", () => { total.set(total.value - quantity.value); quantity.set(0); });
  row.on("key", (event) => { if (event.key < 10) { row.show("item " + event.key); event.stopped = true; } });
  return row;
}
function makeForm() {
  const form = new Widget(""), total = new Observable(0);
  total.observe((value) => form.show("order of " + value));
  for (let i = 0; i < 6; i++) form.add(makeRow(total));
  return form;
}
const window = new Widget("orders");
for (let i = 0; i < 5; i++) {
  const tab = window.add(new Widget("tab " + i));
  for (let j = 0; j < 8; j++) tab.add(makeForm());
}
let clicks = 0, shortcuts = 0, painted = 0;
window.on("click", () => { clicks++; });
window.on("key", () => { shortcuts++; });
const KINDS = ["click", "click", "key", "hover"];
for (let step = 0; step < 300000; step++) {
  let target = window;
  while (target.children.length > 0) target = target.children[random(target.children.length)];
  target.dispatch({ kind: KINDS[random(4)], key: random(26), stopped: false });
  if (step % 200 === 0) window.children[random(5)].replace(random(8), makeForm());
  if (step % 4 === 0) painted += window.measure();
}
console.log([clicks, shortcuts, painted].join("\n"));
