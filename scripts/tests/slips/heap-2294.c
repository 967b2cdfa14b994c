#include <stdio.h>
#include <stdlib.h>
#define INF 100000
int smaller(int a, int b) {
    if (a < b) return a;
    return b;
}
int main(void) {
    int n, k, v[100];
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &v[i]);
    int *d = malloc(sizeof(int) * (k + 1));
    for (int j = 1; j <= k; j++) d[j] = INF;
    d[0] = 0;
    for (int j = 1; j <= k; j++)
        for (int i = 0; i < n; i++)
            if (j >= v[i]) d[j] = smaller(d[j], d[j - v[i]] + 1);
    if (d[k] == INF) printf("-1");
    else printf("%d", d[k]);
    return 0;
}
