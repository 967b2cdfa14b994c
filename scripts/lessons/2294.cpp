#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    const int UNPAID = 10001;
    vector<int> fewest(k + 1, UNPAID);
    fewest[0] = 0;
    while (n--) {
        int coin;
        cin >> coin;
        for (int j = coin; j <= k; j++) {
            fewest[j] = min(fewest[j], fewest[j - coin] + 1);
        }
    }
    cout << (fewest[k] < UNPAID ? fewest[k] : -1) << '\n';
}
