n, k = map(int, input().split())
values = sorted(int(input()) for _ in range(n))
count = [0] * (k + 1)
count[0] = 1
for value in values:
    if value > k:
        break
    for total in range(value, k + 1):
        count[total] = count[total] + count[total - value]
print(count[k])
