import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        String[] first = reader.readLine().split(" ");
        int n = Integer.parseInt(first[0]);
        int k = Integer.parseInt(first[1]);
        int[] ways = new int[k + 1];
        ways[0] = 1;
        while (n-- > 0) {
            int coin = Integer.parseInt(reader.readLine());
            for (int sum = 0; sum + coin <= k; sum++)
                ways[sum + coin] += ways[sum];
        }
        System.out.println(ways[k]);
    }
}
