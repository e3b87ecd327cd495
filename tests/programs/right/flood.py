import sys
import threading


def main():
    _, _, *rows = open(0).read().split()
    cells = {(r, c): v for r, row in enumerate(rows) for c, v in enumerate(row)}
    free = {p for p in cells if cells[p] == "."}
    water, me, den = ({p for p in cells if cells[p] == v} for v in "*SD")
    minutes = 0
    while me:
        minutes += 1
        water = around(water) & free
        free -= water
        if around(me) & den:
            print(minutes)
            sys.exit()
        me = around(me) & free
        free -= me
    print("KAKTUS")


def around(cells):
    return {(r + a, c + b) for r, c in cells for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}


threading.Thread(target=main).start()
