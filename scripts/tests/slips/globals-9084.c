#include <stdio.h>
#include <string.h>
int coin[21], dp[10001];
int main(void) {
    int t, n, m;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 1; i <= n; i++) scanf("%d", &coin[i]);
        scanf("%d", &m);
        memset(dp, 0, sizeof(dp));
        dp[0] = 1;
        for (int i = 1; i <= n; i++)
            for (int j = coin[i]; j <= m; j++)
                dp[j] += dp[j - coin[i]];
        printf("%d\n", dp[m]);
    }
    return 0;
}
