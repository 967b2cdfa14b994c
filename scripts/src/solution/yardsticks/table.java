import java.util.Arrays;
import java.util.Scanner;

// The plain table as a beginner writes it. Most of its time goes to starting the JVM and Scanner.
public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int tables = input.nextInt(), kinds = input.nextInt();
        boolean asksFewest = input.nextInt() == 1;
        while (tables-- > 0) {
            int[] cells = new int[10001];
            Arrays.fill(cells, asksFewest ? 10001 : 0);
            cells[0] = asksFewest ? 0 : 1;
            for (int coin = 1; coin <= kinds; coin++) {
                for (int j = coin; j <= 10000; j++) {
                    int below = cells[j - coin];
                    cells[j] = asksFewest ? Math.min(cells[j], below + 1) : cells[j] + below;
                }
            }
            System.out.println(cells[10000]);
        }
    }
}
