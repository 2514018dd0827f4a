class Queue {
  constructor() { this.items = []; this.size = 0; }
  add(item) {
    let i = this.size++;
    this.items[i] = item;
    while (i > 0) {
      const up = (i - 1) >> 1;
      if (this.items[up][0] <= this.items[i][0]) break;
      const held = this.items[up]; this.items[up] = this.items[i]; this.items[i] = held;
      i = up;
    }
  }
  take() {
    const top = this.items[0];
    this.items[0] = this.items[--this.size];
    for (let i = 0; ;) {
      const left = 2 * i + 1, right = left + 1;
      let least = i;
      if (left < this.size && this.items[left][0] < this.items[least][0]) least = left;
      if (right < this.size && this.items[right][0] < this.items[least][0]) least = right;
      if (least === i) return top;
      const held = this.items[least]; this.items[least] = this.items[i]; this.items[i] = held;
      i = least;
    }
  }
}
class Town {
  constructor(id) { this.id = id; this.roads = []; }
  join(to, length) { this.roads.push({ to, length }); }
}

const SIZE = 3000;
let seed = 1;
function random(n) { seed = seed * 1019 % 1048573; return seed % n; }

let total = 0;
for (let round = 0; round < 30; round++) {
  const towns = [];
  while (towns.length < SIZE) towns.push(new Town(towns.length));
  for (let i = 0; i < SIZE * 5; i++) towns[i % SIZE].join(towns[random(SIZE)], 1 + random(47));
  const distances = new Map(), queue = new Queue();
  queue.add([0, towns[0]]);
  while (queue.size > 0) {
    const nearest = queue.take(), distance = nearest[0], town = nearest[1];
    if (distances.has(town.id)) continue;
    distances.set(town.id, distance);
    total += distance;
    for (const road of town.roads) if (!distances.has(road.to.id)) queue.add([distance + road.length, road.to]);
  }
}
console.log(String(total));
