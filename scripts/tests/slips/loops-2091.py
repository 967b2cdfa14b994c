x, a, b, c, d = map(int, input().split())
best = [0, 0, 0, 0]
for q in range(min(d, x // 25) + 1):
    for t in range(min(c, (x - q * 25) // 10) + 1):
        left = x - q * 25 - t * 10
        f = max(0, (left - a + 4) // 5)
        o = left - f * 5
        if o < 0 or f > b:
            continue
        if o + f + t + q > sum(best):
            best = [o, f, t, q]
print(*best)
