const min = (a, b) => (a < b ? a : b);
const abs = (a) => (a < 0 ? -a : a);
function filled(size, item) { const row = []; while (row.length < size) row.push(item); return row; }

function distance(a, b) {
  const t = [];
  while (t.length <= a.length) t.push(filled(b.length + 1, t.length));
  for (let i = 1; i <= a.length; i++)
    for (let j = 1; j <= b.length; j++)
      t[i][j] = min(min(t[i - 1][j] + 3, t[i][j - 1] + 3), t[i - 1][j - 1] + abs(a[i - 1] - b[j - 1]));
  return t[a.length][b.length];
}

let seed = 1;
function sequence() {
  const items = [];
  while (items.length < 100) { seed = seed * 1019 % 1048573; items.push(seed % 9); }
  return items;
}

let sum = 0;
for (let round = 0; round < 300; round++) sum += distance(sequence(), sequence());
console.log(String(sum));
