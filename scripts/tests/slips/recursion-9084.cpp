#include <cstring>
#include <iostream>
using namespace std;
int c[21]; unsigned memo[21][10001]; bool seen[21][10001]; int n;
unsigned go(int i, int left) {
    if (left == 0) return 1;
    if (left < 0 || i == n) return 0;
    if (seen[i][left]) return memo[i][left];
    seen[i][left] = true;
    return memo[i][left] = go(i, left - c[i]) + go(i + 1, left);
}
int main() {
    int t; cin >> t;
    while (t--) {
        cin >> n;
        for (int i = 0; i < n; i++) cin >> c[i];
        int m; cin >> m;
        memset(seen, 0, sizeof seen);
        cout << go(0, m) << "\n";
    }
}
