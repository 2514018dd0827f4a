// Group: application. The cost of editing one sequence into another, in a table of rows, with small helper functions.
let min = fn(a, b) { if (a < b) { a } else { b } };
let abs = fn(a) { if (a < 0) { -a } else { a } };
let filled = fn(size, item) { let row = []; while (len(row) < size) { row = push(row, item); } row };

let distance = fn(a, b) {
  let t = [];
  while (len(t) <= len(a)) { t = push(t, filled(len(b) + 1, len(t))); }
  let i = 1;
  while (i <= len(a)) {
    let j = 1;
    while (j <= len(b)) {
      t[i][j] = min(min(t[i - 1][j] + 3, t[i][j - 1] + 3), t[i - 1][j - 1] + abs(a[i - 1] - b[j - 1]));
      j = j + 1;
    }
    i = i + 1;
  }
  t[len(a)][len(b)]
};

let seed = 1;
let sequence = fn() {
  let items = [];
  while (len(items) < 100) { seed = seed * 1019 % 1048573; items = push(items, seed % 9); }
  items
};

let sum = 0;
let round = 0;
while (round < 300) { sum = sum + distance(sequence(), sequence()); round = round + 1; }
puts(sum);
