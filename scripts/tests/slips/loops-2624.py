t = int(input())
dp = [1] + [0] * t
for _ in range(int(input())):
    p, n = map(int, input().split())
    for j in range(t, 0, -1):
        for c in range(1, min(n, j // p) + 1):
            dp[j] += dp[j - p * c]
print(dp[t])
