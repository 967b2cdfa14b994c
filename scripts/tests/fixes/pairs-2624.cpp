#include <bits/stdc++.h>
using namespace std;
typedef long long ll;

int main() {
  int t, k;
  cin >> t >> k;
  vector<pair<int, int>> v(k);
  for (auto &p : v) cin >> p.first >> p.second;
  vector<unsigned> dp(t + 1);
  dp[0] = 1;
  for (auto [price, cnt] : v) {
    for (int sum = t; sum >= 1; sum--) {
      for (int use = 1; use <= cnt; use++) {
        if (sum - price * use < 0) break;
        dp[sum] += dp[sum - price * use];
      }
    }
  }
  cout << dp[t] << '\n';
}
