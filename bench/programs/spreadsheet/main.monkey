// Group: application. A spreadsheet whose formulas are closures, and whose cells tell their readers when they change.
let seed = 11;
let random = fn(n) { seed = seed * 16807 % 2147483647; seed % n };
let each = fn(items, f) { let i = 0; while (i < len(items)) { f(items[i]); i = i + 1; } };
class Cell {
  constructor() { this.formula = null; this.value = 0; this.stale = false; this.readers = []; }
  get() {
    if (this.stale) { this.value = this.formula(); this.stale = false; }
    this.value
  }
  spoil() {
    each(this.readers, fn(reader) { if (!reader.stale) { reader.stale = true; reader.spoil(); } });
  }
  set(value) { this.value = value; this.spoil(); }
  define(inputs, make) {
    each(inputs, fn(input) { input.readers = push(input.readers, this); });
    this.formula = make(inputs);
    this.stale = true;
  }
}
let sum = fn(inputs) { fn() { let total = 0; each(inputs, fn(c) { total = total + c.get(); }); total % 10007 } };
let greatest = fn(inputs) {
  fn() { let most = 0; each(inputs, fn(c) { if (c.get() > most) { most = c.get(); } }); most }
};
let choice = fn(inputs) { fn() { if (inputs[0].get() % 2 == 0) { inputs[1].get() } else { inputs[2].get() + 1 } } };
let COLUMNS = ["A", "B", "C", "D", "E", "F", "G", "H"];
let ROWS = 60;
let session = fn() {
  let sheet = {};
  let at = fn(column, row) { sheet[COLUMNS[column] + str(row % ROWS)] };
  let column = 0;
  while (column < len(COLUMNS)) {
    let row = 0;
    while (row < ROWS) {
      let cell = new Cell();
      sheet[COLUMNS[column] + str(row)] = cell;
      if (column > 0) {
        let inputs = [at(column - 1, row), at(column - 1, row + 1), at(random(column), row + random(4))];
        cell.define(inputs, [sum, greatest, choice][random(3)]);
      }
      row = row + 1;
    }
    column = column + 1;
  }
  let check = 0;
  let edit = 0;
  while (edit < 400) {
    at(0, random(ROWS)).set(random(1000));
    let row = 0;
    while (row < ROWS) { check = check + at(7, row).get(); row = row + 3; }
    edit = edit + 1;
  }
  check
};
let total = 0;
let sessions = 0;
while (sessions < 100) { total = total + session(); sessions = sessions + 1; }
puts(total);
