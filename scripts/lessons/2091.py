X, A, B, C, D = map(int, input().split())

best = [0, 0, 0, 0]
for quarters in range(min(D, X // 25) + 1):
    for tens in range(min(C, (X - 25 * quarters) // 10) + 1):
        rest = X - 25 * quarters - 10 * tens
        fives = (max(0, rest - A) + 4) // 5
        ones = rest - 5 * fives
        used = [ones, fives, tens, quarters]
        if fives <= B and ones >= 0 and sum(used) > sum(best):
            best = used
print(*best)
