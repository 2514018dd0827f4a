// Group: application. Formulas as trees of hashes, which are differentiated, simplified and written out.
let seed = 43;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let number = fn(value) { {"kind": "number", "value": value} };
let is = fn(e, value) { e["kind"] == "number" && e["value"] == value };
let sum = fn(a, b) {
  if (is(a, 0)) { return b; }
  if (is(b, 0)) { return a; }
  {"kind": "sum", "left": a, "right": b}
};
let product = fn(a, b) {
  if (is(a, 0) || is(b, 1)) { return a; }
  if (is(b, 0) || is(a, 1)) { return b; }
  {"kind": "product", "left": a, "right": b}
};
let NAMES = ["x", "y", "time"];
let invent = fn(depth) {
  if (depth == 0) {
    if (random(3) == 0) { return number(random(9)); }
    return {"kind": "variable", "name": NAMES[random(3)]};
  }
  let make = if (random(2) == 0) { sum } else { product };
  make(invent(depth - 1), invent(random(depth)))
};
let derive = fn(e, name) {
  let kind = e["kind"];
  if (kind == "number") { return number(0); }
  if (kind == "variable") { return number(if (e["name"] == name) { 1 } else { 0 }); }
  let left = derive(e["left"], name);
  let right = derive(e["right"], name);
  if (kind == "sum") { sum(left, right) } else { sum(product(left, e["right"]), product(e["left"], right)) }
};
let show = fn(e) {
  let kind = e["kind"];
  if (kind == "number") { return str(e["value"]); }
  if (kind == "variable") { return e["name"]; }
  if (kind == "sum") { "(" + show(e["left"]) + " + " + show(e["right"]) + ")" } else { show(e["left"]) + " " + show(e["right"]) }
};
let written = 0;
let n = 0;
while (n < 16000) {
  written = written + len(show(derive(derive(invent(6), "x"), NAMES[n % 3])));
  n = n + 1;
}
puts(written);
