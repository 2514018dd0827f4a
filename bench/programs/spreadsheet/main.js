let seed = 11;
function random(n) { seed = seed * 16807 % 2147483647; return seed % n; }

function each(items, f) { for (let i = 0; i < items.length; i++) f(items[i]); }
class Cell {
  constructor() { this.formula = null; this.value = 0; this.stale = false; this.readers = []; }
  get() {
    if (this.stale) { this.value = this.formula(); this.stale = false; }
    return this.value;
  }
  spoil() { each(this.readers, (reader) => { if (!reader.stale) { reader.stale = true; reader.spoil(); } }); }
  set(value) { this.value = value; this.spoil(); }
  define(inputs, make) {
    each(inputs, (input) => input.readers.push(this));
    this.formula = make(inputs);
    this.stale = true;
  }
}
const sum = (inputs) => () => { let total = 0; each(inputs, (c) => { total += c.get(); }); return total % 10007; };
const greatest = (inputs) => () => {
  let most = 0;
  each(inputs, (c) => { if (c.get() > most) most = c.get(); });
  return most;
};
const choice = (inputs) => () => (inputs[0].get() % 2 === 0 ? inputs[1].get() : inputs[2].get() + 1);

const COLUMNS = ["A", "B", "C", "D", "E", "F", "G", "H"], ROWS = 60;
function session() {
  const sheet = new Map();
  const at = (column, row) => sheet.get(COLUMNS[column] + row % ROWS);
  for (let column = 0; column < COLUMNS.length; column++)
    for (let row = 0; row < ROWS; row++) {
      const cell = new Cell();
      sheet.set(COLUMNS[column] + row, cell);
      if (column > 0) {
        const inputs = [at(column - 1, row), at(column - 1, row + 1), at(random(column), row + random(4))];
        cell.define(inputs, [sum, greatest, choice][random(3)]);
      }
    }
  let check = 0;
  for (let edit = 0; edit < 400; edit++) {
    at(0, random(ROWS)).set(random(1000));
    for (let row = 0; row < ROWS; row += 3) check += at(7, row).get();
  }
  return check;
}

let total = 0;
for (let sessions = 0; sessions < 100; sessions++) total += session();
console.log(total);
