import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int X = input.nextInt(), A = input.nextInt(), B = input.nextInt();
        int C = input.nextInt(), D = input.nextInt();

        int[] best = new int[4];
        int most = 0;
        for (int quarters = 0; quarters <= Math.min(D, X / 25); quarters++) {
            int left = X - 25 * quarters;
            for (int tens = 0; tens <= Math.min(C, left / 10); tens++) {
                int rest = left - 10 * tens;
                int fives = (Math.max(0, rest - A) + 4) / 5;
                int ones = rest - 5 * fives;
                int count = ones + fives + tens + quarters;
                if (fives <= B && ones >= 0 && count > most) {
                    most = count;
                    best = new int[] {ones, fives, tens, quarters};
                }
            }
        }
        System.out.printf("%d %d %d %d%n", best[0], best[1], best[2], best[3]);
    }
}
