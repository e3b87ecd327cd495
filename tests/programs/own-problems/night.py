# 16933, with one visited mark for a cell however many walls were broken on the way to it.
from collections import deque

rows, cols, k = map(int, input().split())
grid = [input() for _ in range(rows)]
seen = {(0, 0)}
queue = deque([(0, 0, 0, 1)])
answer = -1
while queue:
    y, x, broken, tick = queue.popleft()
    if (y, x) == (rows - 1, cols - 1):
        answer = tick
        break
    waits = False
    for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= v < rows and 0 <= u < cols and (v, u) not in seen:
            wall = int(grid[v][u])
            if broken + wall > k:
                continue
            if wall and tick % 2 == 0:
                waits = True
            else:
                seen.add((v, u))
                queue.append((v, u, broken + wall, tick + 1))
    if waits:
        queue.append((y, x, broken, tick + 1))
print(answer)
