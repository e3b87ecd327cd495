from collections import deque

R, C = map(int, input().split())
forest = [list(input()) for _ in range(R)]
order = deque((r, c, kind, 0) for kind in "S*" for r in range(R) for c in range(C) if forest[r][c] == kind)
while order:
    r, c, kind, minute = order.popleft()
    for nr, nc in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
        if nr in (-1, R) or nc in (-1, C):
            continue
        if kind == "S" and forest[nr][nc] == "D":
            print(minute + 1)
            exit(0)
        if forest[nr][nc] == "." or (kind == "*" and forest[nr][nc] == "S"):
            forest[nr][nc] = kind
            order.append((nr, nc, kind, minute + 1))
print("KAKTUS")
