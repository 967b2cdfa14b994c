import java.io.*;
import java.util.*;
public class Main {
    static final int INF = 987654321;
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken()), k = Integer.parseInt(st.nextToken());
        int[][] dp = new int[n + 1][k + 1];
        Arrays.fill(dp[0], INF);
        dp[0][0] = 0;
        for (int i = 1; i <= n; i++) {
            int c = Integer.parseInt(br.readLine());
            for (int j = 0; j <= k; j++) {
                dp[i][j] = dp[i - 1][j];
                if (j >= c) dp[i][j] = Math.min(dp[i][j], dp[i][j - c] + 1);
            }
        }
        System.out.println(dp[n][k] >= INF ? -1 : dp[n][k]);
    }
}
