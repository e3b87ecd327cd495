# One visited mark, with walls tried first; and no answer for a single cell.
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
seen = {(0, 0)}
queue = deque([(0, 0, 0, 1)])
answer = -1
while queue and answer < 0:
    y, x, broken, cells = queue.popleft()
    for ground in "10"[broken:]:
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= v < n and 0 <= u < m and grid[v][u] == ground and (v, u) not in seen:
                seen.add((v, u))
                queue.append((v, u, broken + int(ground), cells + 1))
                if (v, u) == (n - 1, m - 1):
                    answer = cells + 1
print(answer)
