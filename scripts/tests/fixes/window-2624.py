T = int(input())
K = int(input())
ways = [1] + [0] * T
for _ in range(K):
    p, n = map(int, input().split())
    span = p * (n + 1)
    new = ways[:]
    for m in range(p, T + 1):
        new[m] += new[m - p]
        if m >= span:
            new[m] -= ways[m - span]
    ways = new
print(ways[T])
