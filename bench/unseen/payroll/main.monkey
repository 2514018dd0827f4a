// Group: unseen. A payroll that turns three kinds of contract into monthly payslips and departmental totals.
let seed = 307;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let money = fn(cents) { str(cents / 100) + if (cents % 100 < 10) { ".0" } else { "." } + str(cents % 100) };
let above = fn(threshold, percent) { fn(gross) { if (gross > threshold) { (gross - threshold) * percent / 100 } else { 0 } } };
let DEDUCTIONS = [
  {"label": "income tax", "amount": above(100000, 20)},
  {"label": "higher rate", "amount": above(400000, 20)},
  {"label": "pension", "amount": above(50000, 5)},
];
class Salaried {
  constructor(annual) { this.annual = annual; }
  gross(timesheet) { this.annual / 12 }
}
class Hourly {
  constructor(rate) { this.rate = rate; }
  gross(timesheet) {
    let hours = timesheet["hours"];
    if (hours > 160) { this.rate * 160 + this.rate * (hours - 160) * 3 / 2 } else { this.rate * hours }
  }
}
class Commissioned {
  constructor(base, percent) { this.base = base; this.percent = percent; }
  gross(timesheet) { this.base + timesheet["sales"] * this.percent / 100 }
}
class Employee {
  constructor(name) {
    this.name = name;
    this.payslips = {};
    let kind = random(3);
    if (kind == 0) { this.contract = new Salaried(3000000 + random(5000000)); }
    else if (kind == 1) { this.contract = new Hourly(1200 + random(2000)); }
    else { this.contract = new Commissioned(150000, 2 + random(8)); }
  }
  pay(month, timesheet, record) {
    let gross = this.contract.gross(timesheet);
    let net = gross;
    let slip = this.name + ", month " + str(month) + "\ngross " + money(gross);
    let i = 0;
    while (i < len(DEDUCTIONS)) {
      let label = DEDUCTIONS[i]["label"];
      let amount = DEDUCTIONS[i]["amount"](gross);
      if (amount > 0) { net = net - amount; slip = slip + "\n" + label + " " + money(amount); record(label, amount); }
      i = i + 1;
    }
    record("net", net);
    this.payslips[month % 12] = slip + "\nnet " + money(net);
  }
}
class Department {
  constructor(name, size) {
    this.name = name; this.staff = []; this.hired = 0; this.totals = {};
    while (len(this.staff) < size) { this.staff = push(this.staff, this.hire()); }
  }
  hire() { this.hired = this.hired + 1; new Employee(this.name + "-" + str(this.hired)) }
  run(month) {
    let record = fn(label, amount) { this.totals[label] = (this.totals[label] || 0) + amount; };
    let i = 0;
    while (i < len(this.staff)) {
      if (random(60) == 0) { this.staff[i] = this.hire(); }
      this.staff[i].pay(month, {"hours": 120 + random(70), "sales": random(5000000)}, record);
      i = i + 1;
    }
  }
}
let departments = [new Department("sales", 300), new Department("works", 450), new Department("research", 250)];
let MONTHS = 120;
let month = 0;
while (month < MONTHS) {
  let i = 0;
  while (i < len(departments)) { departments[i].run(month); i = i + 1; }
  month = month + 1;
}
let i = 0;
while (i < len(departments)) {
  let totals = departments[i].totals;
  puts(departments[i].name + " " + money(totals["net"]) + " " + money(totals["income tax"]));
  i = i + 1;
}
puts(departments[0].staff[0].payslips[(MONTHS - 1) % 12]);
