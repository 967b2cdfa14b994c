import math

N, K = map(int, input().split())
arr = []
for i in range(N):
    arr.append(int(input()))
arr.sort()

best = [math.inf] * (K + 1)
best[0] = 0
for money in range(1, K + 1):
    for a in arr:
        if a > money:
            break
        if best[money - a] + 1 < best[money]:
            best[money] = best[money - a] + 1

if best[K] == math.inf:
    print(-1)
else:
    print(best[K])
