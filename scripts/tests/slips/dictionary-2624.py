T = int(input())
k = int(input())
ways = {0: 1}
for _ in range(k):
    p, n = map(int, input().split())
    new = dict(ways)
    for s, w in ways.items():
        for c in range(1, n + 1):
            if s + p * c > T:
                break
            new[s + p * c] = new.get(s + p * c, 0) + w
    ways = new
print(ways.get(T, 0))
