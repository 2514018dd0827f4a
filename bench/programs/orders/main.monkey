// Group: application. A shop that validates, discounts and ships orders, with its rules as closures, and reports by customer.
let seed = 79;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };
let DAYS = 2000;
let sum = fn(items, value) {
  let total = 0;
  let i = 0;
  while (i < len(items)) { total = total + value(items[i]); i = i + 1; }
  total
};
class Customer {
  constructor(name, tier) { this.name = name; this.tier = tier; this.spent = 0; this.outcomes = {}; this.last_notice = ""; }
  notify(order, outcome) {
    this.outcomes[outcome] = (this.outcomes[outcome] || 0) + 1;
    this.last_notice = order.id + ": " + outcome;
  }
  report() {
    let shipped = str(this.outcomes["shipped"] || 0);
    this.name + " spent " + str(this.spent) + " on " + shipped + " orders; " + this.last_notice
  }
}
class Order {
  constructor(id, customer, lines) { this.id = id; this.customer = customer; this.lines = lines; this.state = "new"; this.due = 0; }
  subtotal() { sum(this.lines, fn(line) { line["product"]["price"] * line["quantity"] }) }
  close(outcome) { this.state = "closed"; this.customer.notify(this, outcome); }
  advance(rules, discounts) {
    if (this.state == "new") {
      let i = 0;
      while (i < len(rules)) {
        let problem = rules[i](this);
        if (problem) { return this.close(problem); }
        i = i + 1;
      }
      this.state = "accepted";
    } else if (this.state == "accepted") {
      this.due = this.subtotal() - sum(discounts, fn(discount) { discount(this) });
      this.state = "invoiced";
    } else if (this.state == "invoiced") {
      let roll = random(20);
      if (roll == 0) { this.close("cancelled"); } else if (roll < 12) { this.state = "paid"; }
    } else {
      this.customer.spent = this.customer.spent + this.due;
      this.close("shipped");
    }
  }
}
let rule = fn(problem, holds) { fn(order) { if (!holds(order)) { problem } } };
let tier_discount = fn(tier, percent) { fn(order) { if (order.customer.tier == tier) { order.subtotal() * percent / 100 } else { 0 } } };
let bulk_discount = fn(category, least, each) {
  let saving = fn(line) { if (line["product"]["category"] == category && line["quantity"] >= least) { each * line["quantity"] } else { 0 } };
  fn(order) { sum(order.lines, saving) }
};
let rules = [
  rule("too small", fn(order) { order.subtotal() >= 1500 }),
  rule("too heavy", fn(order) { sum(order.lines, fn(line) { line["product"]["weight"] * line["quantity"] }) <= 200 }),
  rule("over limit", fn(order) { order.customer.tier != "basic" || order.subtotal() <= 40000 }),
];
let discounts = [tier_discount("gold", 10), tier_discount("silver", 5), bulk_discount("books", 3, 50), bulk_discount("toys", 4, 80)];
let generate = fn(count, make) { let items = []; while (len(items) < count) { items = push(items, make(len(items))); } items };
let categories = ["books", "toys", "tools", "food"];
let tiers = ["basic", "silver", "gold"];
let products = generate(200, fn(i) { return {"category": categories[i % 4], "price": 200 + random(5000), "weight": 1 + random(20)}; });
let customers = generate(500, fn(i) { new Customer("customer" + str(i), tiers[random(3)]) });
let new_line = fn(i) { return {"product": products[random(200)], "quantity": 1 + random(5)}; };
let open = [];
let day = 0;
while (day < DAYS) {
  let still_open = generate(60, fn(i) {
    new Order("order-" + str(60 * day + i), customers[random(500)], generate(1 + random(5), new_line))
  });
  let i = 0;
  while (i < len(open)) {
    open[i].advance(rules, discounts);
    if (open[i].state != "closed") { still_open = push(still_open, open[i]); }
    i = i + 1;
  }
  open = still_open;
  day = day + 1;
}
puts(sum(customers, fn(customer) { customer.spent }), sum(customers, fn(customer) { len(customer.report()) }), customers[3].report());
