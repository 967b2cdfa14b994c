import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt(), k = input.nextInt();

        final int INFINITY = 10001;
        int[] fewest = new int[k + 1];
        Arrays.fill(fewest, INFINITY);
        fewest[0] = 0;
        while (n-- > 0) {
            int coin = input.nextInt();
            for (int j = coin; j <= k; j++) {
                fewest[j] = Math.min(fewest[j], fewest[j - coin] + 1);
            }
        }
        System.out.println(fewest[k] < INFINITY ? fewest[k] : -1);
    }
}
