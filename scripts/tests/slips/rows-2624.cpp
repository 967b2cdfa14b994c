#include <iostream>
using namespace std;
unsigned dp[101][10001]; int p[101], q[101];
int main() {
    int T, k; cin >> T >> k;
    for (int i = 1; i <= k; i++) cin >> p[i] >> q[i];
    dp[0][0] = 1;
    for (int i = 1; i <= k; i++)
        for (int c = 0; c <= q[i]; c++)
            for (int j = c * p[i]; j <= T; j++)
                dp[i][j] += dp[i - 1][j - c * p[i]];
    cout << dp[k][T];
}
