#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    int x, a, b, c, d;
    cin >> x >> a >> b >> c >> d;
    int best = 0, ans[4] = {0, 0, 0, 0};
    for (int q = 0; q <= d && q * 25 <= x; q++) {
        for (int t = 0; t <= c && q * 25 + t * 10 <= x; t++) {
            int rest = x - q * 25 - t * 10;
            int five = max(0, (rest - a + 4) / 5);
            int one = rest - five * 5;
            if (five > b || one < 0) continue;
            if (one + five + t + q > best) {
                best = one + five + t + q;
                ans[0] = one, ans[1] = five, ans[2] = t, ans[3] = q;
            }
        }
    }
    for (int i = 0; i < 4; i++) cout << ans[i] << " ";
}
