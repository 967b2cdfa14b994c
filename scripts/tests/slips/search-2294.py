from collections import deque
n, k = map(int, input().split())
coins = set(int(input()) for _ in range(n))
seen = [False] * (k + 1)
q = deque([(0, 0)])
ans = -1
while q:
    s, c = q.popleft()
    if s == k:
        ans = c
        break
    for v in coins:
        if s + v <= k and not seen[s + v]:
            seen[s + v] = True
            q.append((s + v, c + 1))
print(ans)
