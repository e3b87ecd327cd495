# The cells on a shortest path from corner to corner, by trying every path. 'W' is a wall.
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]


def lengths(y, x, path):
    if (y, x) == (rows - 1, cols - 1):
        yield len(path)
    for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= v < rows and 0 <= u < cols and grid[v][u] != "W" and (v, u) not in path:
            yield from lengths(v, u, path | {(v, u)})


print(min(lengths(0, 0, {(0, 0)}), default=-1))
