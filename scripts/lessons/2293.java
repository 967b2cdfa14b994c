import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt(), k = input.nextInt();

        int[] ways = new int[k + 1];
        ways[0] = 1;
        while (n-- > 0) {
            int coin = input.nextInt();
            for (int j = coin; j <= k; j++) ways[j] += ways[j - coin];
        }
        System.out.println(ways[k]);
    }
}
