rows, cols, limit = map(int, input().split())
grid = [input().split() for _ in range(rows)]
places = {(0, 0, False)}
answer = "Fail"
for moves in range(1, min(limit, 2 * rows * cols) + 1):
    for y, x, armed in list(places):
        for v, u in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if 0 <= v < rows and 0 <= u < cols and (armed or grid[v][u] != "1"):
                places.add((v, u, armed or grid[v][u] == "2"))
    if any((y, x) == (rows - 1, cols - 1) for y, x, _ in places):
        answer = moves
        break
print(answer)
