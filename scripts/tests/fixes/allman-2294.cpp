#include <iostream>
#include <algorithm>
#define MAX 10001
using namespace std;

int N, K;
int Coin[101];
int DP[MAX];

void Input()
{
	cin >> N >> K;
	for (int i = 1; i <= N; i++)
		cin >> Coin[i];
}

void Solve()
{
	for (int i = 1; i <= K; i++)
		DP[i] = MAX;
	for (int i = 1; i <= N; i++)
	{
		for (int j = Coin[i]; j <= K; j++)
		{
			DP[j] = min(DP[j], DP[j - Coin[i]] + 1);
		}
	}
	if (DP[K] == MAX) cout << -1 << endl;
	else cout << DP[K] << endl;
}

int main()
{
	ios::sync_with_stdio(false);
	cin.tie(NULL);
	Input();
	Solve();
	return 0;
}
