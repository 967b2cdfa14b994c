def solve(coins, k):
    dp = [10001] * (k + 1)
    dp[0] = 0
    for i in range(1, k + 1):
        for c in coins:
            if i >= c:
                dp[i] = min(dp[i], dp[i - c] + 1)
    if dp[k] == 10001:
        return -1
    return dp[k]

n, k = map(int, input().split())
coins = []
for _ in range(n):
    coins.append(int(input()))
print(solve(coins, k))
