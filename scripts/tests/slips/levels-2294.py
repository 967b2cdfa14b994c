def main():
    n, k, *coins = map(int, open(0).read().split())
    level, seen, count = {0}, {0}, 0
    while level:
        if k in level:
            print(count)
            return
        level = {a + c for a in level for c in coins if a + c <= k} - seen
        seen |= level
        count += 1
    print(-1)
main()
