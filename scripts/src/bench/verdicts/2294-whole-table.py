n, k = map(int, input().split())
coins = [int(input()) for _ in range(n)]

INFINITY = 10001
fewest = [0] + [INFINITY] * 10000
for coin in coins:
    for j in range(coin, 10001):
        fewest[j] = min(fewest[j], fewest[j - coin] + 1)
print(fewest[k] if fewest[k] < INFINITY else -1)
