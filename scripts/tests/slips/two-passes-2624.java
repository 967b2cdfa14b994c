import java.util.*;
public class Main { public static void main(String[] z) {
    Scanner s = new Scanner(System.in);
    int T = s.nextInt(), k = s.nextInt();
    int[] d = new int[T + 1];
    d[0] = 1;
    while (k-- > 0) {
        int p = s.nextInt(), n = s.nextInt();
        for (int j = p; j <= T; j++) d[j] += d[j - p];
        for (int j = T; j >= p * (n + 1); j--) d[j] -= d[j - p * (n + 1)];
    }
    System.out.println(d[T]);
}}
