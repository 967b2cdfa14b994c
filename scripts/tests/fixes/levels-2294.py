n, k = map(int, input().split())
coins = {int(input()) for _ in range(n)}
seen = [False] * (k + 1)
level = [k]
steps = 0
answer = -1
while level and answer < 0:
    steps += 1
    following = []
    for rest in level:
        for coin in coins:
            if coin > rest:
                continue
            if coin == rest:
                answer = steps
            elif not seen[rest - coin]:
                seen[rest - coin] = True
                following.append(rest - coin)
    level = following
print(answer)
