# Counts the patches of plants that touch across their sides. Each case lists the planted cells.
for _ in range(int(input())):
    width, height, count = map(int, input().split())
    unseen = {tuple(map(int, input().split())) for _ in range(count)}

    patches = 0
    while unseen:
        patches += 1
        stack = [unseen.pop()]
        while stack:
            x, y = stack.pop()
            for cell in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                if cell in unseen:
                    unseen.remove(cell)
                    stack.append(cell)
    print(patches)
