#include <iostream>
#include <vector>
using namespace std;

int main() {
    int T, k;
    cin >> T >> k;

    vector<unsigned> ways(T + 1);
    ways[0] = 1;
    while (k--) {
        int coin, stock;
        cin >> coin >> stock;
        for (int j = coin; j <= T; j++) ways[j] += ways[j - coin];
        int span = (stock + 1) * coin;
        for (int j = T; j >= span; j--) ways[j] -= ways[j - span];
    }
    cout << ways[T] << '\n';
}
