import java.io.*;
import java.util.*;
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        int t = Integer.parseInt(br.readLine());
        while (t-- > 0) {
            int n = Integer.parseInt(br.readLine());
            StringTokenizer st = new StringTokenizer(br.readLine());
            int m = Integer.parseInt(br.readLine());
            int[] dp = new int[10001];
            dp[0] = 1;
            for (int i = 0; i < n; i++) {
                int c = Integer.parseInt(st.nextToken());
                for (int j = c; j <= m; j++) dp[j] += dp[j - c];
            }
            bw.write(dp[m] + "\n");
        }
        bw.flush();
    }
}
