let seed = 29;
function random(n) { seed = seed * 48271 % 2147483647; return seed % n; }

function open(number) {
  const account = { number, balance: 1000, deposits: 0, withdrawals: 0, frozen: false };
  account.overdraft = number % 3 === 0 ? 500 : 0;
  return account;
}
const totals = { accepted: 0, refused: 0, interest: 0 };

function transfer(from, to, amount) {
  if (from.frozen || from.balance + from.overdraft < amount) {
    totals.refused++;
    return false;
  }
  from.balance -= amount;
  from.withdrawals++;
  to.balance += amount;
  to.deposits++;
  totals.accepted++;
  return true;
}

function closeTheDay(accounts) {
  for (let i = 0; i < accounts.length; i++) {
    const account = accounts[i], interest = account.balance > 0 ? account.balance / 2000 | 0 : 0;
    account.balance += interest;
    account.frozen = account.withdrawals > account.deposits + 40;
    totals.interest += interest;
  }
}

const accounts = Array.from({ length: 1000 }, (_, i) => open(i));
for (let day = 0; day < 1000; day++) {
  for (let n = 0; n < 2500; n++) transfer(accounts[random(1000)], accounts[random(1000)], 1 + random(300));
  closeTheDay(accounts);
}
console.log([totals.accepted, totals.refused, totals.interest].join("\n"));
