# Counts the patches of plants. The fault: a patch never grows into the last column.
for _ in range(int(input())):
    width, height, count = map(int, input().split())
    unseen = {tuple(map(int, input().split())) for _ in range(count)}

    patches = 0
    while unseen:
        patches += 1
        stack = [min(unseen)]
        unseen.remove(stack[0])
        while stack:
            x, y = stack.pop()
            for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if cell in unseen and cell[0] < width - 1:
                    unseen.remove(cell)
                    stack.append(cell)
    print(patches)
