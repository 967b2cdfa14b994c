import java.io.*; import java.util.*;
public class Main { public static void main(String[] a) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    StringBuilder sb = new StringBuilder();
    int T = Integer.parseInt(br.readLine());
    for (int t = 0; t < T; t++) {
        int N = Integer.parseInt(br.readLine());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int[] coin = new int[N + 1];
        for (int i = 1; i <= N; i++) coin[i] = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(br.readLine());
        int[] dp = new int[M + 1];
        for (int i = 1; i <= N; i++) for (int j = 1; j <= M; j++) {
            if (j - coin[i] > 0) dp[j] = dp[j] + dp[j - coin[i]];
            else if (j - coin[i] == 0) dp[j]++;
        }
        sb.append(dp[M]).append("\n");
    }
    System.out.print(sb);
}}
