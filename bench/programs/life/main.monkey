// Group: application. Conway's Game of Life on a grid that wraps round, each generation made by a callback.
let WIDTH = 64;
let HEIGHT = 48;
let ALIVE = 1;
let DEAD = 0;
let seed = 42;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };

let make = fn(cell) {
  let grid = [];
  let y = 0;
  while (y < HEIGHT) {
    let row = [];
    let x = 0;
    while (x < WIDTH) { row = push(row, cell(x, y)); x = x + 1; }
    grid = push(grid, row);
    y = y + 1;
  }
  grid
};

let neighbours = fn(grid, x, y) {
  let n = 0;
  let dy = -1;
  while (dy <= 1) {
    let dx = -1;
    while (dx <= 1) {
      if ((dx != 0 || dy != 0) && grid[(y + dy + HEIGHT) % HEIGHT][(x + dx + WIDTH) % WIDTH] == ALIVE) { n = n + 1; }
      dx = dx + 1;
    }
    dy = dy + 1;
  }
  n
};

let grid = make(fn(x, y) { random(2) });
let lives = 0;
let generation = 0;
while (generation < 300) {
  let old = grid;
  grid = make(fn(x, y) {
    let n = neighbours(old, x, y);
    if (n == 3 || (n == 2 && old[y][x] == ALIVE)) { lives = lives + 1; ALIVE } else { DEAD }
  });
  generation = generation + 1;
}
puts(lives);
