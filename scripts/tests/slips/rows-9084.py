import sys
input = sys.stdin.readline
def count(values, goal):
    n = len(values)
    d = [[0] * (goal + 1) for _ in range(n + 1)]
    for i in range(n + 1):
        d[i][0] = 1
    for i in range(1, n + 1):
        v = values[i - 1]
        for m in range(1, goal + 1):
            d[i][m] = d[i - 1][m]
            if m >= v:
                d[i][m] += d[i][m - v]
    return d[n][goal]
t = int(input())
for _ in range(t):
    n = int(input())
    values = list(map(int, input().split()))
    goal = int(input())
    print(count(values, goal))
