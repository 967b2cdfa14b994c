import java.util.*;
public class Main { public static void main(String[] z) {
    Scanner sc = new Scanner(System.in);
    int n = sc.nextInt(), k = sc.nextInt();
    int[] dp = new int[k + 1];
    Arrays.fill(dp, 100001);
    dp[0] = 0;
    for (int i = 0; i < n; i++) {
        int c = sc.nextInt();
        for (int j = c; j <= k; j++) dp[j] = Math.min(dp[j], dp[j - c] + 1);
    }
    if (dp[k] == 100001) System.out.println(-1);
    else System.out.println(dp[k]);
}}
