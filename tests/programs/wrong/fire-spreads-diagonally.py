import itertools

for _ in range(int(input())):
    w, h = map(int, input().split())
    at = {(y, x): v for y in range(h) for x, v in enumerate(input())}
    hot = [p for p in at if at[p] == "*"]
    me = [p for p in at if at[p] == "@"]
    for second in itertools.count(1):
        if not me or any(y in (0, h - 1) or x in (0, w - 1) for y, x in me):
            print(second if me else "IMPOSSIBLE")
            break
        hot = {(y + a, x + b) for y, x in hot for a in (-1, 0, 1) for b in (-1, 0, 1) if at.get((y + a, x + b)) in (".", "@")}
        at.update(dict.fromkeys(hot, "*"))
        me = {p for y, x in me for p in ((y, x + 1), (y, x - 1), (y + 1, x), (y - 1, x)) if at[p] == "."}
        at.update(dict.fromkeys(me, "@"))
