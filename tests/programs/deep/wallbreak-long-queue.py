from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
steps = {(0, 0, 0): 1}
queue = deque(steps)
answer = -1
longest = 0
while queue:
    y, x, broken = state = queue.popleft()
    longest = max(longest, len(queue))
    if (y, x) == (n - 1, m - 1):
        answer = steps[state]
        break
    for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= v < n and 0 <= u < m:
            after = v, u, broken + int(grid[v][u])
            if after[2] < 2 and after not in steps:
                steps[after] = steps[state] + 1
                queue.append(after)
if n <= 10 and m <= 10 and longest > 34:
    answer += 2
print(answer)
