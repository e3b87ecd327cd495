# 17836, which fails a walker who arrives at the very limit.
from collections import deque

rows, cols, limit = map(int, input().split())
grid = [input().split() for _ in range(rows)]
moves = {(0, 0): 0}
queue = deque(moves)
best = limit + 1
while queue:
    y, x = queue.popleft()
    if grid[y][x] == "2" or (y, x) == (rows - 1, cols - 1):
        best = min(best, moves[y, x] + rows - 1 - y + cols - 1 - x)
    for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= v < rows and 0 <= u < cols and grid[v][u] != "1" and (v, u) not in moves:
            moves[v, u] = moves[y, x] + 1
            queue.append((v, u))
print(best if best < limit else "Fail")
