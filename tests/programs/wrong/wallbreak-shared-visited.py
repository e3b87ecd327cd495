from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
seen = {(0, 0)}
queue = deque([(0, 0, 1, False)])
while queue:
    y, x, length, broke = queue.popleft()
    if (y, x) == (n - 1, m - 1):
        print(length)
        break
    for v, u in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
        if not (0 <= v < n and 0 <= u < m) or (v, u) in seen:
            continue
        wall = board[v][u] == "1"
        if not (wall and broke):
            seen.add((v, u))
            queue.append((v, u, length + 1, broke or wall))
else:
    print(-1)
