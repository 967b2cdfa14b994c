n, k = map(int, input().split())
INF = float("inf")
dp = [0] + [INF] * k
for _ in range(n):
    c = int(input())
    for j in range(c, k + 1):
        dp[j] = min(dp[j], dp[j - c] + 1)
print(-1 if dp[k] == INF else dp[k])
