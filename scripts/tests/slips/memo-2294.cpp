#include <algorithm>
#include <cstring>
#include <iostream>
using namespace std;
const int INF = 1e9;
int n, k, coin[101], memo[10001];
int go(int left) {
    if (left < 0) return INF;
    if (left == 0) return 0;
    if (memo[left] != -1) return memo[left];
    int best = INF;
    for (int i = 0; i < n; i++) best = min(best, go(left - coin[i]) + 1);
    return memo[left] = best;
}
int main() {
    cin >> n >> k;
    for (int i = 0; i < n; i++) cin >> coin[i];
    memset(memo, -1, sizeof memo);
    int r = go(k);
    cout << (r >= INF ? -1 : r);
}
