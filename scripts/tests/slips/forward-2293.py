import sys
data = sys.stdin.read().split()
n, k = int(data[0]), int(data[1])
coins = [int(x) for x in data[2:]]
dp = [1] + [0] * k
for c in coins:
    for s in range(k - c + 1):
        dp[s + c] += dp[s]
print(dp[-1])
