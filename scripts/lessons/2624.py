T = int(input())
k = int(input())

ways = [1] + [0] * T
for _ in range(k):
    coin, stock = map(int, input().split())
    for j in range(coin, T + 1):
        ways[j] += ways[j - coin]
    span = (stock + 1) * coin
    for j in range(T, span - 1, -1):
        ways[j] -= ways[j - span]
print(ways[T])
