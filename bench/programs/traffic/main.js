let seed = 67;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const SIZE = 6;
const TICKS = 35000;

class Car {
  constructor(turns) { this.kind = "car"; this.length = 1; this.position = 0; this.turns = turns; }
  speed() { return 4; }
  choose(exits) { return exits[0].vehicles.length <= exits[1].vehicles.length ? exits[0] : exits[1]; }
}
class Bus {
  constructor(turns) { this.kind = "bus"; this.length = 3; this.position = 0; this.turns = turns; }
  speed() { return this.position >= 10 && this.position < 13 ? 1 : 3; }
  choose(exits) { return exits[this.turns % 2]; }
}
class Lorry {
  constructor(turns) { this.kind = "lorry"; this.length = 4; this.position = 0; this.turns = turns; this.load = random(3); }
  speed() { return 4 - this.load; }
  choose(exits) { return exits[random(2)]; }
}
class Road {
  constructor(length, isGreen) { this.length = length; this.isGreen = isGreen; this.exits = []; this.vehicles = []; }
  admit(vehicle) {
    const tail = this.vehicles.at(-1);
    if (tail && tail.position < tail.length) return false;
    vehicle.position = 0;
    vehicle.turns--;
    this.vehicles.push(vehicle);
    return true;
  }
  tick(now, report) {
    const vehicles = this.vehicles, front = vehicles[0];
    if (front && front.position === this.length && this.isGreen(now)) {
      if (front.turns === 0) { report("arrived", front); vehicles.shift(); }
      else if (front.choose(this.exits).admit(front)) vehicles.shift();
    }
    let limit = this.length;
    for (let i = 0; i < vehicles.length; i++) {
      const vehicle = vehicles[i];
      let goal = vehicle.position + vehicle.speed();
      if (goal > limit) goal = limit;
      if (goal > vehicle.position) vehicle.position = goal;
      else report("waited", vehicle);
      limit = vehicle.position - vehicle.length;
    }
  }
}
const signal = (period, offset) => (now) => (now + offset) % (2 * period) < period;
// Roads 2j and 2j + 1 reach junction j from the west and the north. The grid wraps at its edges.
const roads = [];
while (roads.length < 2 * SIZE * SIZE) {
  const period = 4 + random(6);
  roads.push(new Road(20 + random(20), signal(period, 0)), new Road(20 + random(20), signal(period, period)));
}
for (let junction = 0; junction < SIZE * SIZE; junction++) {
  const east = junction - junction % SIZE + (junction + 1) % SIZE, south = (junction + SIZE) % (SIZE * SIZE);
  roads[2 * junction].exits = roads[2 * junction + 1].exits = [roads[2 * east], roads[2 * south + 1]];
}
const totals = { arrived: { car: 0, bus: 0, lorry: 0 }, waited: { car: 0, bus: 0, lorry: 0 } };
function report(event, vehicle) { totals[event][vehicle.kind]++; }
function newVehicle() {
  const roll = random(10), turns = 4 + random(12);
  return roll < 7 ? new Car(turns) : roll < 8 ? new Bus(turns) : new Lorry(turns);
}
for (let now = 0; now < TICKS; now++) {
  roads[random(roads.length)].admit(newVehicle());
  for (let i = 0; i < roads.length; i++) roads[i].tick(now, report);
}
for (const kind of ["car", "bus", "lorry"]) console.log(`${kind}: ${totals.arrived[kind]} arrived, ${totals.waited[kind]} waits`);
