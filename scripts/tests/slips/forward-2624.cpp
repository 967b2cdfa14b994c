#include <iostream>
using namespace std;
int dp[10001];
int main() {
    int t, k;
    cin >> t >> k;
    dp[0] = 1;
    while (k--) {
        int p, n;
        cin >> p >> n;
        for (int m = t; m >= 0; m--)
            for (int c = 1; c <= n && m + p * c <= t; c++)
                dp[m + p * c] += dp[m];
    }
    cout << dp[t];
}
