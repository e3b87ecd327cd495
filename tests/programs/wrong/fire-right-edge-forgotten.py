def escape():
    width, height = map(int, input().split())
    cells = {complex(x, y): v for y in range(height) for x, v in enumerate(input())}
    line = [(z, 1) for mark in "*@" for z in cells if cells[z] == mark]
    for z, clock in line:
        if cells[z] == "@" and (z.real == 0 or z.imag == 0 or z.imag == height - 1 or z.real == width):
            return clock
        for other in z + 1, z - 1, z + 1j, z - 1j:
            if cells.get(other) == ".":
                cells[other] = cells[z]
                line.append((other, clock + 1))
    return "IMPOSSIBLE"


print(*[escape() for _ in range(int(input()))], sep="\n")
