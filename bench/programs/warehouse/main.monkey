// Group: application. Stock records in hashes, changed by commands that can be undone, with a sorted report now and then.
let seed = 23;
let random = fn(n) { seed = seed * 16807 % 2147483647; seed % n };
let sort = fn(items, before) {
  let i = 1;
  while (i < len(items)) {
    let item = items[i];
    let j = i;
    while (j > 0 && before(item, items[j - 1])) { items[j] = items[j - 1]; j = j - 1; }
    items[j] = item;
    i = i + 1;
  }
  items
};
let KINDS = ["bolt", "bracket", "washer", "hinge", "castor", "dowel"];
let stock = {};
let history = null;
let record_for = fn(kind, size) {
  let code = kind + "-" + str(size);
  if (stock[code] == null) { stock[code] = {"code": code, "count": 0, "price": 5 + size % 40}; }
  stock[code]
};
let change = fn(record, field, by) {
  record[field] = record[field] + by;
  history = [fn() { record[field] = record[field] - by; }, history];
};
let commands = {
  "deliver": fn(record) { change(record, "count", 10 + random(20)); },
  "sell": fn(record) { if (record["count"] >= 8) { change(record, "count", -8); } },
  "reprice": fn(record) { change(record, "price", 1); },
  "undo": fn(record) { if (history) { history[0](); history = history[1]; } },
};
let VERBS = ["deliver", "sell", "sell", "sell", "reprice", "undo"];
let worth = fn(record) { record["count"] * record["price"] };
let report = fn(kind) {
  let rows = [];
  while (len(rows) < 60) { rows = push(rows, record_for(kind, len(rows) * 7)); }
  sort(rows, fn(a, b) { worth(a) > worth(b) });
  let text = "";
  let i = 0;
  while (i < 20) { text = text + rows[i]["code"] + ": " + str(worth(rows[i])) + "\n"; i = i + 1; }
  text
};
let written = 0;
let n = 1;
while (n <= 1000000) {
  commands[VERBS[random(6)]](record_for(KINDS[random(6)], random(500)));
  if (n % 1000 == 0) { written = written + len(report(KINDS[random(6)])); history = null; }
  n = n + 1;
}
puts(written, worth(stock["hinge-77"]));
