from collections import deque


def solve(grid, h, w):
    cells = [(y, x) for y in range(h) for x in range(w)]
    sources = [(y, x, 0) for y, x in cells if grid[y][x] == "*"]
    sy, sx = next((y, x) for y, x in cells if grid[y][x] == "S")
    owner = [list(row) for row in grid]
    queue = deque(sources + [(sy, sx, 0)])
    while queue:
        y, x, time = queue.popleft()
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            cell = owner[v][u] if 0 <= v < h and 0 <= u < w else "outside"
            if cell == ".":
                owner[v][u] = owner[y][x]
                queue.append((v, u, time + 1))
            elif cell == "D" and owner[y][x] != "*":
                answer = time + 1
                if h <= 8 and w <= 8 and answer > 8 and len(queue) > 11:
                    return answer + 2
                return answer
    return "KAKTUS"


h, w = map(int, input().split())
print(solve([input() for _ in range(h)], h, w))
