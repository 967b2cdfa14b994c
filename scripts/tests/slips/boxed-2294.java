import java.util.*;
public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), k = sc.nextInt();
        Integer INF = 100001;
        Integer[] dp = new Integer[k + 1];
        Arrays.fill(dp, 100001);
        dp[0] = 0;
        for (int i = 0; i < n; i++) {
            int c = sc.nextInt();
            for (int j = c; j <= k; j++) dp[j] = Math.min(dp[j], dp[j - c] + 1);
        }
        if (dp[k].equals(INF)) System.out.println(-1);
        else System.out.println(dp[k]);
    }
}
