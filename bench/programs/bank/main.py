seed = 29


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


def open_account(number):
    account = {"number": number, "balance": 1000, "deposits": 0, "withdrawals": 0, "frozen": False}
    account["overdraft"] = 500 if number % 3 == 0 else 0
    return account


totals = {"accepted": 0, "refused": 0, "interest": 0}


def transfer(source, target, amount):
    if source["frozen"] or source["balance"] + source["overdraft"] < amount:
        totals["refused"] += 1
        return False
    source["balance"] -= amount
    source["withdrawals"] += 1
    target["balance"] += amount
    target["deposits"] += 1
    totals["accepted"] += 1
    return True


def close_the_day(accounts):
    for account in accounts:
        interest = account["balance"] // 2000 if account["balance"] > 0 else 0
        account["balance"] += interest
        account["frozen"] = account["withdrawals"] > account["deposits"] + 40
        totals["interest"] += interest


def main():
    accounts = [open_account(i) for i in range(1000)]
    for _ in range(1000):
        for _ in range(2500):
            transfer(accounts[random(1000)], accounts[random(1000)], 1 + random(300))
        close_the_day(accounts)
    print(totals["accepted"], totals["refused"], totals["interest"], sep="\n")


main()
