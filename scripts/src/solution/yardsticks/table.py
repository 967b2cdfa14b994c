# The plain table as a beginner writes it, at the top level of the file, where Python is slowest.
tables, kinds, asks_fewest = map(int, input().split())
for _ in range(tables):
    cells = [0] + [10001] * 10000 if asks_fewest else [1] + [0] * 10000
    for coin in range(1, kinds + 1):
        if asks_fewest:
            for j in range(coin, 10001):
                cells[j] = min(cells[j], cells[j - coin] + 1)
        else:
            for j in range(coin, 10001):
                cells[j] += cells[j - coin]
    print(cells[10000])
