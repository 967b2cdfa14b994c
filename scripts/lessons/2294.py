n, k = map(int, input().split())
coins = [int(input()) for _ in range(n)]

INFINITY = 10001
fewest = [0] + [INFINITY] * k
for coin in coins:
    for j in range(coin, k + 1):
        fewest[j] = min(fewest[j], fewest[j - coin] + 1)
print(fewest[k] if fewest[k] < INFINITY else -1)
