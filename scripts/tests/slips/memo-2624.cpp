#include <cstdio>
#include <cstring>
int t, k, coin[101], stock[101], memo[101][10001];
int go(int kind, int paid) {
    if (paid > t) return 0;
    int &known = memo[kind][paid];
    if (known != -1) return known;
    if (kind == k) return paid == t;
    unsigned ways = 0;
    for (int n = 0; n <= stock[kind] && paid + (n - 1) * coin[kind] <= t; n++)
        ways += go(kind + 1, paid + n * coin[kind]);
    return known = ways;
}
int main() {
    scanf("%d %d", &t, &k);
    for (int i = 0; i < k; i++) scanf("%d %d", &coin[i], &stock[i]);
    memset(memo, -1, sizeof memo);
    printf("%d", go(0, 0));
}
