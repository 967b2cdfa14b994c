T = int(input())
for _ in range(T):
    N = int(input())
    coins = list(map(int, input().split()))
    M = int(input())
    dp = [1] + [0] * M
    for c in coins:
        for i in range(M + 1):
            if i >= c:
                dp[i] += dp[i - c]
    print(dp[M])
