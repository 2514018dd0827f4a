let seed = 23;
function random(n) { seed = seed * 16807 % 2147483647; return seed % n; }

function sort(items, before) {
  for (let i = 1; i < items.length; i++) {
    const item = items[i];
    let j = i;
    for (; j > 0 && before(item, items[j - 1]); j--) items[j] = items[j - 1];
    items[j] = item;
  }
}
const KINDS = ["bolt", "bracket", "washer", "hinge", "castor", "dowel"];
const stock = new Map();
let history = null;
function recordFor(kind, size) {
  const code = kind + "-" + size;
  if (!stock.has(code)) stock.set(code, { code, count: 0, price: 5 + size % 40 });
  return stock.get(code);
}
function change(record, field, by) {
  record[field] += by;
  history = [() => { record[field] -= by; }, history];
}
const commands = {
  deliver(record) { change(record, "count", 10 + random(20)); },
  sell(record) { if (record.count >= 8) change(record, "count", -8); },
  reprice(record) { change(record, "price", 1); },
  undo() { if (history) { history[0](); history = history[1]; } },
};
const VERBS = ["deliver", "sell", "sell", "sell", "reprice", "undo"];
const worth = (record) => record.count * record.price;
function report(kind) {
  const rows = [];
  while (rows.length < 60) rows.push(recordFor(kind, rows.length * 7));
  sort(rows, (a, b) => worth(a) > worth(b));
  let text = "";
  for (let i = 0; i < 20; i++) text += rows[i].code + ": " + worth(rows[i]) + "\n";
  return text;
}

let written = 0;
for (let n = 1; n <= 1000000; n++) {
  commands[VERBS[random(6)]](recordFor(KINDS[random(6)], random(500)));
  if (n % 1000 === 0) { written += report(KINDS[random(6)]).length; history = null; }
}
console.log(written + "\n" + worth(stock.get("hinge-77")));
