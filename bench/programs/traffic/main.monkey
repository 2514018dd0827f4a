// Group: application. Cars, buses and lorries that queue at the signals of a grid of one-way roads.
let seed = 67;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let SIZE = 6;
let TICKS = 35000;
class Car {
  constructor(turns) { this.kind = "car"; this.length = 1; this.position = 0; this.turns = turns; }
  speed() { 4 }
  choose(exits) { if (len(exits[0].vehicles) <= len(exits[1].vehicles)) { exits[0] } else { exits[1] } }
}
class Bus {
  constructor(turns) { this.kind = "bus"; this.length = 3; this.position = 0; this.turns = turns; }
  speed() { if (this.position >= 10 && this.position < 13) { 1 } else { 3 } }
  choose(exits) { exits[this.turns % 2] }
}
class Lorry {
  constructor(turns) { this.kind = "lorry"; this.length = 4; this.position = 0; this.turns = turns; this.load = random(3); }
  speed() { 4 - this.load }
  choose(exits) { exits[random(2)] }
}
class Road {
  constructor(length, is_green) { this.length = length; this.is_green = is_green; this.exits = []; this.vehicles = []; }
  admit(vehicle) {
    let tail = last(this.vehicles);
    if (tail && tail.position < tail.length) { return false; }
    vehicle.position = 0;
    vehicle.turns = vehicle.turns - 1;
    this.vehicles = push(this.vehicles, vehicle);
    true
  }
  tick(now, report) {
    let front = first(this.vehicles);
    if (front && front.position == this.length && this.is_green(now)) {
      if (front.turns == 0) { report("arrived", front); this.vehicles = rest(this.vehicles); }
      else if (front.choose(this.exits).admit(front)) { this.vehicles = rest(this.vehicles); }
    }
    let limit = this.length;
    let i = 0;
    while (i < len(this.vehicles)) {
      let vehicle = this.vehicles[i];
      let goal = vehicle.position + vehicle.speed();
      if (goal > limit) { goal = limit; }
      if (goal > vehicle.position) { vehicle.position = goal; } else { report("waited", vehicle); }
      limit = vehicle.position - vehicle.length;
      i = i + 1;
    }
  }
}
let signal = fn(period, offset) { fn(now) { (now + offset) % (2 * period) < period } };
// Roads 2j and 2j + 1 reach junction j from the west and the north. The grid wraps at its edges.
let roads = [];
while (len(roads) < 2 * SIZE * SIZE) {
  let period = 4 + random(6);
  roads = push(roads, new Road(20 + random(20), signal(period, 0)));
  roads = push(roads, new Road(20 + random(20), signal(period, period)));
}
let junction = 0;
while (junction < SIZE * SIZE) {
  let east = junction - junction % SIZE + (junction + 1) % SIZE;
  let south = (junction + SIZE) % (SIZE * SIZE);
  roads[2 * junction].exits = [roads[2 * east], roads[2 * south + 1]];
  roads[2 * junction + 1].exits = roads[2 * junction].exits;
  junction = junction + 1;
}
let totals = {"arrived": {"car": 0, "bus": 0, "lorry": 0}, "waited": {"car": 0, "bus": 0, "lorry": 0}};
let report = fn(event, vehicle) { totals[event][vehicle.kind] = totals[event][vehicle.kind] + 1; };
let new_vehicle = fn() {
  let roll = random(10);
  let turns = 4 + random(12);
  if (roll < 7) { new Car(turns) } else if (roll < 8) { new Bus(turns) } else { new Lorry(turns) }
};
let now = 0;
while (now < TICKS) {
  roads[random(len(roads))].admit(new_vehicle());
  let i = 0;
  while (i < len(roads)) { roads[i].tick(now, report); i = i + 1; }
  now = now + 1;
}
let summary = fn(kind) { kind + ": " + str(totals["arrived"][kind]) + " arrived, " + str(totals["waited"][kind]) + " waits" };
puts(summary("car"), summary("bus"), summary("lorry"));
