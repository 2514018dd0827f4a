let seed = 31;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const FLOORS = 16;
function filter(items, keep) {
  const kept = [];
  for (let i = 0; i < items.length; i++) if (keep(items[i])) kept.push(items[i]);
  return kept;
}
class Rider {
  constructor(goal, since) { this.goal = goal; this.since = since; }
}
class Lift {
  constructor(floor) { this.floor = floor; this.step = 1; this.state = "moving"; this.riders = []; }
  isWanted(building) {
    for (let i = 0; i < this.riders.length; i++) if (this.riders[i].goal === this.floor) return true;
    return building.waiting[this.floor].length > 0;
  }
  tick(building) {
    if (this.state === "moving") {
      if (this.floor + this.step < 0 || this.floor + this.step >= FLOORS) this.step = -this.step;
      this.floor += this.step;
      if (this.isWanted(building)) this.state = "unloading";
    } else if (this.state === "unloading") {
      this.riders = filter(this.riders, (rider) => rider.goal !== this.floor || building.deliver(rider));
      this.state = "loading";
    } else {
      const queue = building.waiting[this.floor];
      for (let i = 0; i < queue.length; i++) this.riders.push(queue[i]);
      building.waiting[this.floor] = [];
      this.state = "moving";
    }
  }
}
class Building {
  constructor() {
    this.lifts = [new Lift(0), new Lift(4), new Lift(8), new Lift(12)];
    this.waiting = Array.from({ length: FLOORS }, () => []);
    this.now = 0; this.delivered = 0; this.delay = 0;
  }
  deliver(rider) { this.delivered++; this.delay += this.now - rider.since; return false; }
  tick() {
    this.now++;
    this.waiting[random(FLOORS)].push(new Rider(random(FLOORS), this.now));
    for (let i = 0; i < this.lifts.length; i++) this.lifts[i].tick(this);
  }
}
const building = new Building();
while (building.now < 600000) building.tick();
console.log(building.delivered + "\n" + building.delay);
