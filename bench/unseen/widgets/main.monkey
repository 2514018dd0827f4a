// Group: unseen. A tree of widgets in which events bubble upwards and labels observe the values that they show.
let seed = 503;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
class Observable {
  constructor(value) { this.value = value; this.observers = []; }
  observe(observer) { this.observers = push(this.observers, observer); observer(this.value); }
  set(value) {
    if (value == this.value) { return; }
    this.value = value;
    let i = 0;
    while (i < len(this.observers)) { this.observers[i](value); i = i + 1; }
  }
}
class Widget {
  constructor(text) { this.text = text; this.parent = null; this.children = []; this.handlers = {}; this.width = null; }
  add(child) { child.parent = this; this.children = push(this.children, child); child }
  replace(index, child) { child.parent = this; this.children[index] = child; this.invalidate(); }
  on(kind, handler) { this.handlers[kind] = handler; }
  show(text) { this.text = text; this.invalidate(); }
  invalidate() {
    let widget = this;
    while (widget && widget.width) { widget.width = null; widget = widget.parent; }
  }
  measure() {
    if (!this.width) {
      let width = len(this.text);
      let i = 0;
      while (i < len(this.children)) { width = width + 1 + this.children[i].measure(); i = i + 1; }
      this.width = width;
    }
    this.width
  }
  dispatch(event) {
    let widget = this;
    while (widget && !event["stopped"]) {
      let handler = widget.handlers[event["kind"]];
      if (handler) { handler(event); }
      widget = widget.parent;
    }
  }
}
let make_row = fn(total) {
  let row = new Widget("item");
  let quantity = new Observable(0);
  let label = row.add(new Widget(""));
  quantity.observe(fn(value) { label.show("quantity: " + str(value)); });
  row.add(new Widget("more")).on("click", fn(event) { quantity.set(quantity.value + 1); total.set(total.value + 1); });
  row.add(new Widget("clear")).on("click", fn(event) { total.set(total.value - quantity.value); quantity.set(0); });
  row.on("key", fn(event) { if (event["key"] < 10) { row.show("item " + str(event["key"])); event["stopped"] = true; } });
  row
};
let make_form = fn() {
  let form = new Widget("");
  let total = new Observable(0);
  total.observe(fn(value) { form.show("order of " + str(value)); });
  while (len(form.children) < 6) { form.add(make_row(total)); }
  form
};
let window = new Widget("orders");
while (len(window.children) < 5) {
  let tab = window.add(new Widget("tab " + str(len(window.children))));
  while (len(tab.children) < 8) { tab.add(make_form()); }
}
let clicks = 0;
let shortcuts = 0;
window.on("click", fn(event) { clicks = clicks + 1; });
window.on("key", fn(event) { shortcuts = shortcuts + 1; });
let KINDS = ["click", "click", "key", "hover"];
let painted = 0;
let step = 0;
while (step < 300000) {
  let target = window;
  while (len(target.children) > 0) { target = target.children[random(len(target.children))]; }
  target.dispatch({"kind": KINDS[random(4)], "key": random(26), "stopped": false});
  if (step % 200 == 0) { window.children[random(5)].replace(random(8), make_form()); }
  if (step % 4 == 0) { painted = painted + window.measure(); }
  step = step + 1;
}
puts(clicks, shortcuts, painted);
