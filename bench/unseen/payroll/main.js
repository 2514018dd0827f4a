let seed = 307;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

const money = (cents) => Math.floor(cents / 100) + (cents % 100 < 10 ? ".0" : ".") + cents % 100;
const above = (threshold, percent) => (gross) => gross > threshold ? Math.floor((gross - threshold) * percent / 100) : 0;
const DEDUCTIONS = [
  { label: "income tax", amount: above(100000, 20) },
  { label: "higher rate", amount: above(400000, 20) },
  { label: "pension", amount: above(50000, 5) },
];
class Salaried {
  constructor(annual) { this.annual = annual; }
  gross() { return Math.floor(this.annual / 12); }
}
class Hourly {
  constructor(rate) { this.rate = rate; }
  gross({ hours }) { return hours > 160 ? this.rate * 160 + Math.floor(this.rate * (hours - 160) * 3 / 2) : this.rate * hours; }
}
class Commissioned {
  constructor(base, percent) { this.base = base; this.percent = percent; }
  gross({ sales }) { return this.base + Math.floor(sales * this.percent / 100); }
}
class Employee {
  constructor(name) {
    this.name = name;
    this.payslips = new Map();
    const kind = random(3);
    if (kind === 0) this.contract = new Salaried(3000000 + random(5000000));
    else if (kind === 1) this.contract = new Hourly(1200 + random(2000));
    else this.contract = new Commissioned(150000, 2 + random(8));
  }
  pay(month, timesheet, record) {
    const gross = this.contract.gross(timesheet);
    let net = gross, slip = this.name + ", month " + month + "\ngross " + money(gross);
    for (let i = 0; i < DEDUCTIONS.length; i++) {
      const label = DEDUCTIONS[i].label, amount = DEDUCTIONS[i].amount(gross);
      if (amount > 0) { net -= amount; slip += "\n" + label + " " + money(amount); record(label, amount); }
    }
    record("net", net);
    this.payslips.set(month % 12, slip + "\nnet " + money(net));
  }
}
class Department {
  constructor(name, size) {
    this.name = name; this.staff = []; this.hired = 0; this.totals = new Map();
    while (this.staff.length < size) this.staff.push(this.hire());
  }
  hire() { return new Employee(this.name + "-" + ++this.hired); }
  run(month) {
    const record = (label, amount) => { this.totals.set(label, (this.totals.get(label) ?? 0) + amount); };
    for (let i = 0; i < this.staff.length; i++) {
      if (random(60) === 0) this.staff[i] = this.hire();
      this.staff[i].pay(month, { hours: 120 + random(70), sales: random(5000000) }, record);
    }
  }
}
const departments = [new Department("sales", 300), new Department("works", 450), new Department("research", 250)];
const MONTHS = 120;
for (let month = 0; month < MONTHS; month++) for (const department of departments) department.run(month);
for (const { name, totals } of departments) console.log(name + " " + money(totals.get("net")) + " " + money(totals.get("income tax")));
console.log(departments[0].staff[0].payslips.get((MONTHS - 1) % 12));
