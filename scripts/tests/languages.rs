//! Each language on BOJ 2293, whose limits are the tightest.
mod common;
use common::{finish, Workspace};

const C: &str = r#"#include <stdio.h>
unsigned ways[10001] = {1};
int main(void) {
    int kinds, amount, coin;
    scanf("%d %d", &kinds, &amount);
    while (scanf("%d", &coin) == 1)
        for (int j = coin; j <= amount; j++) ways[j] += ways[j - coin];
    printf("%u\n", ways[amount]);
}"#;

const CPP: &str = r#"#include <iostream>
#include <vector>
int main() {
    int kinds, amount;
    std::cin >> kinds >> amount;
    std::vector<unsigned> ways(amount + 1);
    ways[0] = 1;
    for (int coin; std::cin >> coin;)
        for (int j = coin; j <= amount; j++) ways[j] += ways[j - coin];
    std::cout << ways[amount] << std::endl;
}"#;

const PYTHON: &str = "# 동전
kinds, amount, *coins = map(int, open(0).read().split())
ways = [1] + [0] * amount
for coin in coins:
    for j in range(coin, amount + 1):
        ways[j] += ways[j - coin]
print(ways[amount])";

const JAVA: &str = "\u{feff}package boj.dp; // public class Decoy
class Helper {}
public class 동전1 {
    public static void main(String[] args) {
        var input = new java.util.Scanner(System.in);
        int kinds = input.nextInt(), amount = input.nextInt();
        int[] ways = new int[amount + 1];
        ways[0] = 1;
        while (kinds-- > 0)
            for (int coin = input.nextInt(), j = coin; j <= amount; j++) ways[j] += ways[j - coin];
        System.out.println(ways[amount]);
    }
}";

const KOTLIN: &str = r#"package boj.dp
fun main() {
    val (kinds, amount) = readln().split(" ").map { it.toInt() }
    val ways = IntArray(amount + 1)
    ways[0] = 1
    repeat(kinds) {
        val coin = readln().toInt()
        for (j in coin..amount) ways[j] += ways[j - coin]
    }
    println(ways[amount])
}"#;

#[test]
#[ignore = "needs gcc, g++, python3, javac and kotlinc"]
fn every_language_is_accepted_and_gets_its_compile_error() {
    let workspace = Workspace::project();
    for (extension, source) in [
        ("c", C),
        ("cpp", CPP),
        ("py", PYTHON),
        ("java", JAVA),
        ("kt", KOTLIN),
    ] {
        let file = format!("target/tmp/나의 풀이 #1.{extension}");
        for (ending, status, verdict) in [("", 0, "AC  boj2293"), ("\n)", 1, "CE  boj2293")] {
            workspace.write(&file, format!("{source}{ending}"));
            finish(&mut workspace.command(&["judge", "2293", &file])).expect(status, &[verdict]);
        }
    }
}
