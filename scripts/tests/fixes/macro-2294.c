#include <stdio.h>
#define INF 100000
#define MIN(a, b) ((a) < (b) ? (a) : (b))

int d[10001];

int main(void) {
    int n, k, v;
    scanf("%d%d", &n, &k);
    for (int i = 1; i <= k; i++) d[i] = INF;
    while (n--) {
        scanf("%d", &v);
        for (int i = v; i <= k; i++) d[i] = MIN(d[i], d[i - v] + 1);
    }
    printf("%d\n", d[k] == INF ? -1 : d[k]);
    return 0;
}
