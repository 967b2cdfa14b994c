import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int T = input.nextInt();
        while (T-- > 0) {
            int[] coins = new int[input.nextInt()];
            for (int i = 0; i < coins.length; i++) coins[i] = input.nextInt();
            int M = input.nextInt();

            int[] ways = new int[M + 1];
            ways[0] = 1;
            for (int coin : coins) {
                for (int j = coin; j <= M; j++) ways[j] += ways[j - coin];
            }
            System.out.println(ways[M]);
        }
    }
}
