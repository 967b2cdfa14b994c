n, k = map(int, input().split())
a = sorted(int(input()) for _ in range(n))
dp = [0] * (k + 1)
for x in range(1, k + 1):
    cand = []
    for v in a:
        if v <= x and dp[x - v] != -1:
            cand.append(dp[x - v])
    dp[x] = min(cand) + 1 if cand else -1
print(dp[k])
