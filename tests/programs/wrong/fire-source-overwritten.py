import sys
from collections import deque

MOVES = (0, 1), (0, -1), (1, 0), (-1, 0)


def solve(w, h, floor):
    burn = [[0] * w for _ in floor]
    flames = deque((i, j) for i in range(h) for j in range(w) if floor[i][j] == "*")
    while flames:
        i, j = flames.popleft()
        for di, dj in MOVES:
            if 0 <= i + di < h and 0 <= j + dj < w and floor[i + di][j + dj] != "#" and not burn[i + di][j + dj]:
                burn[i + di][j + dj] = burn[i][j] + 1
                flames.append((i + di, j + dj))
    runs = deque((i, j, 1) for i in range(h) for j in range(w) if floor[i][j] == "@")
    while runs:
        i, j, second = runs.popleft()
        for di, dj in MOVES:
            if not (0 <= i + di < h and 0 <= j + dj < w):
                return second
            if floor[i + di][j + dj] == "." and not 0 < burn[i + di][j + dj] <= second:
                floor[i + di][j + dj] = "@"
                runs.append((i + di, j + dj, second + 1))
    return "IMPOSSIBLE"


for _ in range(int(sys.stdin.readline())):
    w, h = map(int, sys.stdin.readline().split())
    print(solve(w, h, [list(sys.stdin.readline().strip()) for _ in range(h)]))
