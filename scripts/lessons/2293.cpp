#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;

    vector<unsigned> ways(k + 1);
    ways[0] = 1;
    while (n--) {
        int coin;
        cin >> coin;
        for (int j = coin; j <= k; j++) ways[j] += ways[j - coin];
    }
    cout << ways[k] << '\n';
}
