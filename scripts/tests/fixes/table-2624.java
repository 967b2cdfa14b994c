import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total = in.nextInt();
        int kinds = in.nextInt();
        int[][] info = new int[kinds][2];
        for (int[] row : info) {
            row[0] = in.nextInt();
            row[1] = in.nextInt();
        }
        int[] prev = new int[total + 1];
        prev[0] = 1;
        for (int i = 0; i < kinds; i++) {
            int[] next = prev.clone();
            for (int from = 0; from <= total; from++) {
                if (prev[from] == 0) continue;
                for (int cnt = 1; cnt <= info[i][1]; cnt++) {
                    int to = from + info[i][0] * cnt;
                    if (to > total) break;
                    next[to] += prev[from];
                }
            }
            prev = next;
        }
        System.out.println(prev[total]);
    }
}
