n, k = map(int, input().split())
count = 0
for coin in sorted((int(input()) for _ in range(n)), reverse=True):
    count += k // coin
    k %= coin
print(count if k == 0 else -1)
