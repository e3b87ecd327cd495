import sys

height, width = map(int, sys.stdin.readline().split())
maze = sys.stdin.read().split()


def shortest(removed):
    level, known, length = [(0, 0)], {(0, 0)}, 1
    while level and (height - 1, width - 1) not in known:
        following = []
        for i, j in level:
            for p in ((i, j + 1), (i + 1, j), (i, j - 1), (i - 1, j)):
                inside = 0 <= p[0] < height and 0 <= p[1] < width
                if inside and p not in known and (maze[p[0]][p[1]] == "0" or p == removed):
                    known.add(p)
                    following.append(p)
        level, length = following, length + 1
    return length if level else None


walls = [(i, j) for i in range(height) for j in range(width) if maze[i][j] == "1"]
print(min(filter(None, map(shortest, walls + [None])), default=-1))
