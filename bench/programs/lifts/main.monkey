// Group: application. A bank of lifts, each a state machine, that carries riders between floors.
let seed = 31;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let FLOORS = 16;
let filter = fn(items, keep) {
  let kept = [];
  let i = 0;
  while (i < len(items)) { if (keep(items[i])) { kept = push(kept, items[i]); } i = i + 1; }
  kept
};
class Rider {
  constructor(goal, since) { this.goal = goal; this.since = since; }
}
class Lift {
  constructor(floor) { this.floor = floor; this.step = 1; this.state = "moving"; this.riders = []; }
  is_wanted(building) {
    let i = 0;
    while (i < len(this.riders)) { if (this.riders[i].goal == this.floor) { return true; } i = i + 1; }
    len(building.waiting[this.floor]) > 0
  }
  tick(building) {
    if (this.state == "moving") {
      if (this.floor + this.step < 0 || this.floor + this.step >= FLOORS) { this.step = -this.step; }
      this.floor = this.floor + this.step;
      if (this.is_wanted(building)) { this.state = "unloading"; }
    } else if (this.state == "unloading") {
      this.riders = filter(this.riders, fn(rider) { rider.goal != this.floor || building.deliver(rider) });
      this.state = "loading";
    } else {
      let queue = building.waiting[this.floor];
      let i = 0;
      while (i < len(queue)) { this.riders = push(this.riders, queue[i]); i = i + 1; }
      building.waiting[this.floor] = [];
      this.state = "moving";
    }
  }
}
class Building {
  constructor() {
    this.lifts = [new Lift(0), new Lift(4), new Lift(8), new Lift(12)];
    this.waiting = [];
    while (len(this.waiting) < FLOORS) { this.waiting = push(this.waiting, []); }
    this.now = 0; this.delivered = 0; this.delay = 0;
  }
  deliver(rider) { this.delivered = this.delivered + 1; this.delay = this.delay + this.now - rider.since; false }
  tick() {
    this.now = this.now + 1;
    let floor = random(FLOORS);
    this.waiting[floor] = push(this.waiting[floor], new Rider(random(FLOORS), this.now));
    let i = 0;
    while (i < len(this.lifts)) { this.lifts[i].tick(this); i = i + 1; }
  }
}
let building = new Building();
while (building.now < 600000) { building.tick(); }
puts(building.delivered, building.delay);
