"""A plain search for a puzzle's solutions. It shares no code with the game's rules or solver."""


def sees(puzzle, a, b):
    """Whether two cells are on one line with no tree on it from the first to the second."""
    across, down = b[0] - a[0], b[1] - a[1]
    steps = max(abs(across), abs(down))
    if not steps or {abs(across), abs(down)} - {0, steps}:
        return False
    path = ((a[0] + across * i // steps, a[1] + down * i // steps) for i in range(1, steps + 1))
    return puzzle.trees.isdisjoint(path)


def blank_cells(puzzle):
    cells = {(x, y) for x in range(puzzle.size) for y in range(puzzle.size)}
    return cells - puzzle.trees - puzzle.numbers.keys()


def solutions(puzzle):
    """Every layout of as many foxes that fits the numbers."""
    blank = blank_cells(puzzle)
    sums = [({c for c in blank if sees(puzzle, at, c)}, n) for at, n in puzzle.numbers.items()]
    return list(layouts([*sums, (blank, len(puzzle.foxes))]))


def layouts(sums):
    """Every set of cells that gives each (cells, foxes) its foxes, trying each cell both ways."""
    if any(not 0 <= n <= len(cells) for cells, n in sums):
        return
    sums = [(cells, n) for cells, n in sums if cells]
    if not sums:
        yield frozenset()
        return
    tightest, _ = min(sums, key=lambda s: (min(s[1], len(s[0]) - s[1]), len(s[0])))
    cell = min(tightest)
    yield from layouts([(cells - {cell}, n) for cells, n in sums])
    for rest in layouts([(cells - {cell}, n - (cell in cells)) for cells, n in sums]):
        yield rest | {cell}
