#include <cstdio>
#include <cstring>

int n, coin[20];
long long cache[20][10001];

long long count(int idx, int rest) {
    if (rest == 0) return 1;
    if (idx == n) return 0;
    long long &ret = cache[idx][rest];
    if (ret != -1) return ret;
    ret = count(idx + 1, rest);
    if (rest >= coin[idx]) ret += count(idx, rest - coin[idx]);
    return ret;
}

int main() {
    int tc, m;
    scanf("%d", &tc);
    while (tc--) {
        scanf("%d", &n);
        for (int i = 0; i < n; ++i) scanf("%d", coin + i);
        scanf("%d", &m);
        memset(cache, -1, sizeof(cache));
        printf("%lld\n", count(0, m));
    }
}
