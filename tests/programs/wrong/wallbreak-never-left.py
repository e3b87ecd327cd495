import heapq

rows, columns = map(int, input().split())
plan = [[int(digit) for digit in input()] for _ in range(rows)]
heap, settled, result = [(1, 0, 0, 0)], set(), -1
while heap and result < 0:
    cost, *state = heapq.heappop(heap)
    if tuple(state) in settled:
        continue
    settled.add(tuple(state))
    row, column, walls = state
    if row == rows - 1 and column == columns - 1:
        result = cost
    for down, right in [(1, 0), (0, 1), (-1, 0), (0, 1)]:
        if row + down in range(rows) and column + right in range(columns):
            if walls + plan[row + down][column + right] <= 1:
                heapq.heappush(heap, (cost + 1, row + down, column + right, walls + plan[row + down][column + right]))
print(result)
