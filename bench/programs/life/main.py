seed = 42


def random(n):
    global seed
    seed = seed * 48271 % 2147483647
    return seed % n


WIDTH, HEIGHT, ALIVE, DEAD = 64, 48, 1, 0


def make(cell):
    return [[cell(x, y) for x in range(WIDTH)] for y in range(HEIGHT)]


def neighbours(grid, x, y):
    n = 0
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            if (dx or dy) and grid[(y + dy + HEIGHT) % HEIGHT][(x + dx + WIDTH) % WIDTH] == ALIVE:
                n += 1
    return n


def main():
    grid, lives = make(lambda x, y: random(2)), 0

    def cell(x, y):
        nonlocal lives
        n = neighbours(grid, x, y)
        if n == 3 or (n == 2 and grid[y][x] == ALIVE):
            lives += 1
            return ALIVE
        return DEAD

    for _ in range(300):
        grid = make(cell)
    print(lives)


main()
