# The problem of every-path.py, but it counts moves instead of cells.
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
moves = {(0, 0): 0}
queue = [(0, 0)]
for y, x in queue:
    for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= v < rows and 0 <= u < cols and grid[v][u] != "W" and (v, u) not in moves:
            moves[v, u] = moves[y, x] + 1
            queue.append((v, u))
print(moves.get((rows - 1, cols - 1), -1))
