#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int X, A, B, C, D;
    cin >> X >> A >> B >> C >> D;

    vector<int> best(4);
    int most = 0;
    for (int quarters = 0; quarters <= min(D, X / 25); quarters++) {
        int left = X - 25 * quarters;
        for (int tens = 0; tens <= min(C, left / 10); tens++) {
            int rest = left - 10 * tens;
            int fives = (max(0, rest - A) + 4) / 5;
            int ones = rest - 5 * fives;
            int count = ones + fives + tens + quarters;
            if (fives <= B && ones >= 0 && count > most) {
                most = count;
                best = {ones, fives, tens, quarters};
            }
        }
    }
    cout << best[0] << ' ' << best[1] << ' ' << best[2] << ' ' << best[3];
    cout << '\n';
}
