#include <stdio.h>

struct coin { int p, n; } coins[101];
unsigned dp[101][10001];

int main(void) {
    int T, k;
    scanf("%d %d", &T, &k);
    for (int i = 1; i <= k; i++) scanf("%d %d", &coins[i].p, &coins[i].n);
    dp[0][0] = 1;
    for (int i = 1; i <= k; i++)
        for (int c = 0; c <= coins[i].n; c++)
            for (int m = c * coins[i].p; m <= T; m++)
                dp[i][m] += dp[i - 1][m - c * coins[i].p];
    printf("%u\n", dp[k][T]);
    return 0;
}
