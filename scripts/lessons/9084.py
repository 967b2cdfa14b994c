for _ in range(int(input())):
    N = int(input())
    coins = list(map(int, input().split()))
    M = int(input())

    ways = [1] + [0] * M
    for coin in coins:
        for j in range(coin, M + 1):
            ways[j] += ways[j - coin]
    print(ways[M])
