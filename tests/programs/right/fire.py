from collections import deque


def spread(starts):
    time = [[-1] * w for _ in range(h)]
    for y, x in starts:
        time[y][x] = 0
    todo = deque(starts)
    while todo:
        y, x = todo.popleft()
        for v, u in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if 0 <= v < h and 0 <= u < w and time[v][u] < 0 and building[v][u] != "#":
                time[v][u] = time[y][x] + 1
                todo.append((v, u))
    return time


for _ in range(int(input())):
    w, h = map(int, input().split())
    building = [input() for _ in range(h)]
    fire = spread([(y, x) for y in range(h) for x in range(w) if building[y][x] == "*"])
    me = spread([(y, row.index("@")) for y, row in enumerate(building) if "@" in row])
    edge = [(y, x) for y in range(h) for x in (0, w - 1)] + [(y, x) for y in (0, h - 1) for x in range(w)]
    ways = [me[y][x] + 1 for y, x in edge if me[y][x] >= 0 and not 0 <= fire[y][x] <= me[y][x]]
    print(min(ways, default="IMPOSSIBLE"))
