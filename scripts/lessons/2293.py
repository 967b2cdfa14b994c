n, k = map(int, input().split())
coins = [int(input()) for _ in range(n)]

ways = [1] + [0] * k
for coin in coins:
    for j in range(coin, k + 1):
        ways[j] += ways[j - coin]
print(ways[k])
