import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int T = input.nextInt(), k = input.nextInt();

        int[] ways = new int[T + 1];
        ways[0] = 1;
        while (k-- > 0) {
            int coin = input.nextInt(), stock = input.nextInt();
            for (int j = coin; j <= T; j++) ways[j] += ways[j - coin];
            int span = (stock + 1) * coin;
            for (int j = T; j >= span; j--) ways[j] -= ways[j - span];
        }
        System.out.println(ways[T]);
    }
}
