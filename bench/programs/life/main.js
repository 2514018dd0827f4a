let seed = 42;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const WIDTH = 64, HEIGHT = 48, ALIVE = 1, DEAD = 0;
function make(cell) {
  const grid = [];
  for (let y = 0; y < HEIGHT; y++) {
    const row = [];
    for (let x = 0; x < WIDTH; x++) row.push(cell(x, y));
    grid.push(row);
  }
  return grid;
}

function neighbours(grid, x, y) {
  let n = 0;
  for (let dy = -1; dy <= 1; dy++)
    for (let dx = -1; dx <= 1; dx++)
      if ((dx !== 0 || dy !== 0) && grid[(y + dy + HEIGHT) % HEIGHT][(x + dx + WIDTH) % WIDTH] === ALIVE) n++;
  return n;
}

let grid = make(() => random(2)), lives = 0;
for (let generation = 0; generation < 300; generation++) {
  const old = grid;
  grid = make((x, y) => {
    const n = neighbours(old, x, y);
    if (n === 3 || (n === 2 && old[y][x] === ALIVE)) { lives++; return ALIVE; }
    return DEAD;
  });
}
console.log(lives);
