import sys
input = sys.stdin.readline
T = int(input())
k = int(input())
coins = [tuple(map(int, input().split())) for _ in range(k)]
prev = [0] * (T + 1)
prev[0] = 1
for p, n in coins:
    cur = prev[:]
    for c in range(1, n + 1):
        for m in range(p * c, T + 1):
            cur[m] += prev[m - p * c]
    prev = cur
print(prev[T])
