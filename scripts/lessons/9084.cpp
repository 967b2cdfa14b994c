#include <iostream>
#include <vector>
using namespace std;

int main() {
    int T;
    cin >> T;
    while (T--) {
        int N, M;
        cin >> N;
        vector<int> coins(N);
        for (int &coin : coins) cin >> coin;
        cin >> M;

        vector<unsigned> ways(M + 1);
        ways[0] = 1;
        for (int coin : coins) {
            for (int j = coin; j <= M; j++) ways[j] += ways[j - coin];
        }
        cout << ways[M] << '\n';
    }
}
