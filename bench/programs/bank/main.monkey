// Group: application. A bank whose accounts and totals are hashes with fixed keys, changed in place.
let seed = 29;
let random = fn(n) { seed = seed * 48271 % 2147483647; seed % n };

let open = fn(number) {
  let account = {"number": number, "balance": 1000, "deposits": 0, "withdrawals": 0, "frozen": false};
  account["overdraft"] = if (number % 3 == 0) { 500 } else { 0 };
  account
};
let totals = {"accepted": 0, "refused": 0, "interest": 0};

let transfer = fn(from, to, amount) {
  if (from["frozen"] || from["balance"] + from["overdraft"] < amount) {
    totals["refused"] = totals["refused"] + 1;
    return false;
  }
  from["balance"] = from["balance"] - amount;
  from["withdrawals"] = from["withdrawals"] + 1;
  to["balance"] = to["balance"] + amount;
  to["deposits"] = to["deposits"] + 1;
  totals["accepted"] = totals["accepted"] + 1;
  true
};

let close_the_day = fn(accounts) {
  let i = 0;
  while (i < len(accounts)) {
    let account = accounts[i];
    let interest = if (account["balance"] > 0) { account["balance"] / 2000 } else { 0 };
    account["balance"] = account["balance"] + interest;
    account["frozen"] = account["withdrawals"] > account["deposits"] + 40;
    totals["interest"] = totals["interest"] + interest;
    i = i + 1;
  }
};

let accounts = [];
while (len(accounts) < 1000) { accounts = push(accounts, open(len(accounts))); }
let day = 0;
while (day < 1000) {
  let n = 0;
  while (n < 2500) { transfer(accounts[random(1000)], accounts[random(1000)], 1 + random(300)); n = n + 1; }
  close_the_day(accounts);
  day = day + 1;
}
puts(totals["accepted"], totals["refused"], totals["interest"]);
