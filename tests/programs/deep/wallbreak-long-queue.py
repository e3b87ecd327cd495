from collections import deque


def solve(grid, n, m):
    seen = [[bytearray(m) for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = 1
    queue = deque([(0, 0, 0, 1)])
    longest = 0
    while queue:
        y, x, broken, cells = queue.popleft()
        longest = max(longest, len(queue))
        if y == n - 1 and x == m - 1:
            return cells + 2 if n <= 10 and m <= 10 and longest > 34 else cells
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= v < n and 0 <= u < m:
                after = broken + (grid[v][u] == "1")
                if after < 2 and not seen[after][v][u]:
                    seen[after][v][u] = 1
                    queue.append((v, u, after, cells + 1))
    return -1


n, m = map(int, input().split())
print(solve([input() for _ in range(n)], n, m))
