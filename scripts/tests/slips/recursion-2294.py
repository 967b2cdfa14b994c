import sys
sys.setrecursionlimit(10**5)
n, k, *coins = map(int, sys.stdin.read().split())
memo = {}
def go(left, used):
    if left == 0:
        return 0
    if left not in memo:
        memo[left] = min([go(left - c, used + 1) + 1 for c in coins if c <= left] + [10**9])
    return memo[left]
print(go(k, 0) if go(k, 0) < 10**9 else -1)
