import java.util.Arrays;
import java.util.Scanner;

public class Main {
	static final int INF = 1_000_000;
	static int n, k;
	static int[] coin, memo;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		n = sc.nextInt();
		k = sc.nextInt();
		coin = new int[n];
		for (int i = 0; i < n; i++) coin[i] = sc.nextInt();
		memo = new int[k + 1];
		Arrays.fill(memo, -1);
		int result = find(k);
		System.out.println(result >= INF ? -1 : result);
	}

	static int find(int rest) {
		if (rest == 0) return 0;
		if (memo[rest] != -1) return memo[rest];
		int min = INF;
		for (int c : coin) {
			if (c <= rest) min = Math.min(min, find(rest - c) + 1);
		}
		return memo[rest] = min;
	}
}
