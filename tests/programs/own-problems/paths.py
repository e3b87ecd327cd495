# The problem of every-path.py, by a queue.
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
cells = {(0, 0): 1}
queue = [(0, 0)]
for y, x in queue:
    for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= v < rows and 0 <= u < cols and grid[v][u] != "W" and (v, u) not in cells:
            cells[v, u] = cells[y, x] + 1
            queue.append((v, u))
print(cells.get((rows - 1, cols - 1), -1))
