#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> coins(n), dist(k + 1, -1);
    for (int &c : coins) cin >> c;
    queue<int> q;
    q.push(0);
    dist[0] = 0;
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        for (int c : coins) {
            int nxt = cur + c;
            if (nxt > k || dist[nxt] != -1) continue;
            dist[nxt] = dist[cur] + 1;
            q.push(nxt);
        }
    }
    cout << dist[k];
}
