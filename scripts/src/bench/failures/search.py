def ways(left, kind):
    if kind == len(coins):
        return int(left == 0)
    return sum(ways(rest, kind + 1) for rest in range(left, -1, -coins[kind]))


for _ in range(int(input())):
    input()
    coins = list(map(int, input().split()))
    print(ways(int(input()), 0))
