// The binary holds the whole table, since its first cell is not 0. Two loops stop one short.
#include <iostream>
using namespace std;

long long dp[101][10001] = {1};

int main() {
    int amount, kinds;
    cin >> amount >> kinds;
    for (int i = 1; i <= kinds; i++) {
        int coin, stock;
        cin >> coin >> stock;
        for (int count = 0; count < stock; count++) {
            for (int j = amount; j > count * coin; j--) {
                dp[i][j] += dp[i - 1][j - count * coin];
            }
        }
    }
    cout << dp[kinds][amount];
}
