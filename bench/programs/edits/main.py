def least(a, b):
    return a if a < b else b


def magnitude(a):
    return -a if a < 0 else a


def distance(a, b):
    t = [[i for _ in range(len(b) + 1)] for i in range(len(a) + 1)]
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            t[i][j] = least(least(t[i - 1][j] + 3, t[i][j - 1] + 3), t[i - 1][j - 1] + magnitude(a[i - 1] - b[j - 1]))
    return t[len(a)][len(b)]


seed = 1


def sequence():
    global seed
    items = []
    for _ in range(100):
        seed = seed * 1019 % 1048573
        items.append(seed % 9)
    return items


print(sum(distance(sequence(), sequence()) for _ in range(300)))
