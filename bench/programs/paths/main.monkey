// Group: application. Shortest paths through a cyclic graph of instances and hashes, with a binary heap of pairs.
class Queue {
  constructor() { this.items = []; this.size = 0; }
  add(item) {
    let i = this.size;
    if (i < len(this.items)) { this.items[i] = item; } else { this.items = push(this.items, item); }
    this.size = i + 1;
    while (i > 0) {
      let up = (i - 1) / 2;
      if (this.items[up][0] <= this.items[i][0]) { break; }
      let held = this.items[up]; this.items[up] = this.items[i]; this.items[i] = held;
      i = up;
    }
  }
  take() {
    let top = this.items[0];
    this.size = this.size - 1;
    this.items[0] = this.items[this.size];
    let i = 0;
    while (true) {
      let left = 2 * i + 1;
      let right = left + 1;
      let least = i;
      if (left < this.size && this.items[left][0] < this.items[least][0]) { least = left; }
      if (right < this.size && this.items[right][0] < this.items[least][0]) { least = right; }
      if (least == i) { break; }
      let held = this.items[least]; this.items[least] = this.items[i]; this.items[i] = held;
      i = least;
    }
    top
  }
}
class Town {
  constructor(id) { this.id = id; this.roads = []; }
  join(to, length) { this.roads = push(this.roads, {"to": to, "length": length}); }
}

let SIZE = 3000;
let seed = 1;
let random = fn(n) { seed = seed * 1019 % 1048573; seed % n };

let total = 0;
let round = 0;
while (round < 30) {
  let towns = [];
  while (len(towns) < SIZE) { towns = push(towns, new Town(len(towns))); }
  let i = 0;
  while (i < SIZE * 5) { towns[i % SIZE].join(towns[random(SIZE)], 1 + random(47)); i = i + 1; }
  let distances = {};
  let queue = new Queue();
  queue.add([0, towns[0]]);
  while (queue.size > 0) {
    let nearest = queue.take();
    let distance = nearest[0];
    let town = nearest[1];
    if (distances[town.id] != null) { continue; }
    distances[town.id] = distance;
    total = total + distance;
    let j = 0;
    while (j < len(town.roads)) {
      let road = town.roads[j];
      if (distances[road["to"].id] == null) { queue.add([distance + road["length"], road["to"]]); }
      j = j + 1;
    }
  }
  round = round + 1;
}
puts(total);
