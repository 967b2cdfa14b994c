// The table has a row for each amount, and so takes 400 MB on every input.
#include <iostream>
#include <vector>
using namespace std;

const int INF = 100001;
vector<vector<int>> dp(10001, vector<int>(10001, INF));

int main() {
    int n, k;
    cin >> n >> k;
    dp[0][0] = 0;
    for (int i = 1; i <= n; i++) {
        int coin;
        cin >> coin;
        for (int j = 0; j <= k; j++) {
            dp[i][j] = dp[i - 1][j];
            if (j >= coin) dp[i][j] = min(dp[i][j], dp[i][j - coin] + 1);
        }
    }
    cout << (dp[n][k] == INF ? -1 : dp[n][k]);
}
