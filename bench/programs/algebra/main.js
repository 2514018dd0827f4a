let seed = 43;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const number = (value) => ({ kind: "number", value });
const is = (e, value) => e.kind === "number" && e.value === value;
function sum(a, b) {
  if (is(a, 0)) return b;
  if (is(b, 0)) return a;
  return { kind: "sum", left: a, right: b };
}
function product(a, b) {
  if (is(a, 0) || is(b, 1)) return a;
  if (is(b, 0) || is(a, 1)) return b;
  return { kind: "product", left: a, right: b };
}
const NAMES = ["x", "y", "time"];
function invent(depth) {
  if (depth === 0) return random(3) === 0 ? number(random(9)) : { kind: "variable", name: NAMES[random(3)] };
  const make = random(2) === 0 ? sum : product;
  return make(invent(depth - 1), invent(random(depth)));
}
function derive(e, name) {
  const kind = e.kind;
  if (kind === "number") return number(0);
  if (kind === "variable") return number(e.name === name ? 1 : 0);
  const left = derive(e.left, name), right = derive(e.right, name);
  return kind === "sum" ? sum(left, right) : sum(product(left, e.right), product(e.left, right));
}
function show(e) {
  const kind = e.kind;
  if (kind === "number") return String(e.value);
  if (kind === "variable") return e.name;
  return kind === "sum" ? "(" + show(e.left) + " + " + show(e.right) + ")" : show(e.left) + " " + show(e.right);
}
let written = 0;
for (let n = 0; n < 16000; n++) written += show(derive(derive(invent(6), "x"), NAMES[n % 3])).length;
console.log(written);
