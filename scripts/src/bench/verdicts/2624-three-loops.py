T = int(input())
k = int(input())
coins = [list(map(int, input().split())) for _ in range(k)]

ways = [1] + [0] * T
for coin, stock in coins:
    for j in range(T, 0, -1):
        for count in range(1, stock + 1):
            if j - coin * count >= 0:
                ways[j] += ways[j - coin * count]
print(ways[T])
