rows, cols, k = map(int, input().split())
grid = [input() for _ in range(rows)]
places = {(0, 0, 0)}
for tick in range(1, 2 * rows * cols + 1):
    if any((y, x) == (rows - 1, cols - 1) for y, x, _ in places):
        print(tick)
        break
    for y, x, broken in list(places):
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= v < rows and 0 <= u < cols:
                if grid[v][u] == "0":
                    places.add((v, u, broken))
                elif tick % 2 == 1 and broken < k:
                    places.add((v, u, broken + 1))
else:
    print(-1)
