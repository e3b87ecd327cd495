N, M = map(int, input().split())
A = [input() for _ in range(N)]
D = {(0, 0, 0): 1}
Q = [(0, 0, 0)]
for r, c, k in Q:
    for a, b in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
        if 0 <= a < min(N, M) and 0 <= b < M:
            s = a, b, k + int(A[a][b])
            if s[2] < 2 and s not in D:
                D[s] = D[r, c, k] + 1
                Q.append(s)
print(min((D[N - 1, M - 1, k] for k in (0, 1) if (N - 1, M - 1, k) in D), default=-1))
