import sys
input = sys.stdin.readline

def solve():
    n = int(input())
    coin = [0] + list(map(int, input().split()))
    money = int(input())
    table = [[0 for _ in range(money + 1)] for _ in range(n + 1)]
    table[0][0] = 1
    for i in range(1, n + 1):
        for won in range(money + 1):
            table[i][won] = table[i - 1][won]
            if won - coin[i] >= 0:
                table[i][won] += table[i][won - coin[i]]
    return table[n][money]

for _ in range(int(input())):
    print(solve())
