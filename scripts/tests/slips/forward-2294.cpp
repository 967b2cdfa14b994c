#include <cstdio>
#include <algorithm>
int v[100], d[10001];
int main() {
    int n, k; scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &v[i]);
    std::fill(d + 1, d + k + 1, 987654321);
    for (int j = 0; j < k; j++)
        for (int i = 0; i < n; i++)
            if (j + v[i] <= k) d[j + v[i]] = std::min(d[j + v[i]], d[j] + 1);
    printf("%d\n", d[k] == 987654321 ? -1 : d[k]);
    return 0;
}
