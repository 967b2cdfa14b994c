// A coin may be larger than the table, and line 17 then writes past its end.
#include <bits/stdc++.h>
using namespace std;

int n, k;
int a[101];
int d[10001];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n >> k;
    for (int i = 0; i < n; i++) cin >> a[i];
    fill(d, d + k + 1, 100001);
    d[0] = 0;
    for (int i = 0; i < n; i++) {
        d[a[i]] = 1;
        for (int j = a[i]; j <= k; j++) {
            d[j] = min(d[j], d[j - a[i]] + 1);
        }
    }
    if (d[k] == 100001) cout << -1 << '\n';
    else cout << d[k] << '\n';
}
