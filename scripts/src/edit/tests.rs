//! The edits that are made, and those that never are.
use super::Syntax::*;
use super::*;

fn edited_lines(source: &str, syntax: Syntax) -> Vec<String> {
    let edits = edits(source, syntax).into_iter();
    edits.map(|edit| edit.text).collect()
}

#[test]
fn each_kind_of_slip_has_its_fix_among_the_edits() {
    let python = "c, k, INF = 1, 2, 10001\ncoins = [0]\ndp = [0]\nfor j in coins:\n    ";
    let braces = "int c, k, i, coins[9], dp[9];\n";
    for (syntax, wrong, right) in [
        (Python, "for j in range(c, k):", "for j in range(c, k + 1):"),
        (Python, "x = range(k, c - 1, -1)", "x = range(c, k + 1)"),
        (Python, "x = min(k, dp[j]) + 1", "x = min(k, dp[j] + 1)"),
        (Python, "new = k - c", "new = k + c"),
        (Python, "use = k - c", "use = k + c"),
        (Python, "x = dp[c - j]", "x = dp[c - k]"),
        (
            Python,
            "x = [[0] * k] * c",
            "x = [[0] * k for _ in range(c)]",
        ),
        (
            Python,
            "print(dp[k])",
            "print(dp[k] if dp[k] < INF else -1)",
        ),
        (Cpp, "for (i = k; i >= c; --i)", "for (i = c; i <= k; i++)"),
        (Cpp, "vector<short> a(k);", "vector<int> a(k);"),
        (Cpp, "vector<int> a;", "vector<int> a(k);"),
        (C, "dp[k] = dp[k - i];", "dp[k] = dp[k - coins[i]];"),
        (
            C,
            "#define M(a) a < 1 ? a : 1",
            "#define M(a) (a < 1 ? a : 1)",
        ),
        (Java, "k = Math.max(c, i);", "k = Math.min(c, i);"),
        (JavaScript, r"k.split(/\s+/);", r"k.trim().split(/\s+/);"),
    ] {
        let above = if syntax == Python { python } else { braces };
        let lines = edited_lines(&format!("{above}{wrong}\n"), syntax);
        assert!(lines.iter().any(|line| line.trim() == right), "{wrong}");
    }
    let dedented = "print(dp[k])".to_string();
    assert!(edited_lines(&format!("{python}{dedented}"), Python).contains(&dedented));
}

#[test]
fn the_same_change_has_the_reason_that_suits_its_place() {
    let (python, braces) = ("c, k = 1, 2\ndp = [0]\n", "int c, k, j, dp[9];\n");
    for (syntax, wrong, right, reason) in [
        (
            Python,
            "for j in range(c, k):",
            "for j in range(c, k + 1):",
            "range-stops-early",
        ),
        (
            Python,
            "for j in range(c, k):",
            "for j in range(c + 1, k):",
            "loop-starts-low",
        ),
        (
            Python,
            "for j in range(k, c, -1):",
            "for j in range(k, c + 1, -1):",
            "one-too-small",
        ),
        (
            Python,
            "dp = [0] * k",
            "dp = [0] * (k + 1)",
            "one-cell-short",
        ),
        (
            Python,
            "c = dp[c] * k",
            "c = dp[c] * (k + 1)",
            "factor-too-small",
        ),
        (Python, "c = dp[k]", "c = dp[k + 1]", "index-too-low"),
        (Python, "c = dp[k - 1]", "c = dp[k - 2]", "one-too-small"),
        (C, "int a[k];", "int a[k + 1];", "one-cell-short"),
        (C, "c = k * dp[j];", "c = k * dp[j + 1];", "index-too-low"),
        (
            Cpp,
            "vector<int> a(k);",
            "vector<int> a(k + 1);",
            "one-cell-short",
        ),
        (
            Java,
            "dp = new int[k];",
            "dp = new int[k + 1];",
            "one-cell-short",
        ),
        (
            C,
            "for (j = c; j < k; j++)",
            "for (j = c; j <= k; j++)",
            "last-included",
        ),
        (
            C,
            "for (;;) if (j < k) c++;",
            "for (;;) if (j <= k) c++;",
            "equal-included",
        ),
        (
            C,
            "if (c == 0 || j == 0) k++;",
            "if (j == 0) k++;",
            "case-too-many",
        ),
        (C, "if (j == k) return 0;", "if (j == k + 1) return 0;", ""),
    ] {
        let above = if syntax == Python { python } else { braces };
        let edits = edits(&format!("{above}{wrong}\n"), syntax);
        let edit = edits.iter().find(|it| it.text == right).expect(right);
        let found = edit.reason.as_ref().map_or("", |it| it.id);
        assert_eq!(found.trim_start_matches("why-"), reason, "{right}");
    }
}

#[test]
fn strings_comments_and_directives_are_never_edited() {
    for (syntax, source, kept) in [
        (Python, "a = 1; print('a < 1')", "'a < 1'"),
        (Python, "a = 1  # a < 2", "# a < 2"),
        (Python, "a = 1\nb = '''\na < 1\n''' + 1", "a < 1"),
        (C, "int a = '1'; /* a < 1 */ a = 1;", "'1'; /* a < 1 */"),
        (C, "#if 1\nint a = 1;\n#endif", "#if 1"),
        (
            Cpp,
            "int f(vector<vector<int>> a) { return 1; }",
            "<vector<",
        ),
        (JavaScript, "let a = 1, b = `${a < 1}`;", "`${a < 1}`"),
    ] {
        let edits = edits(source, syntax);
        let is_kept = |edit: &Edit| edit.text.is_empty() || edit.apply(source).contains(kept);
        assert!(!edits.is_empty() && edits.iter().all(is_kept), "{source}");
    }
}

#[test]
fn an_edit_that_only_cancels_a_mistake_is_never_one_to_show() {
    let source =
        "n = int(input())\nmin = 100001\nfor i in range(n):\n    coins[i] = int(input())\n\
        for c in coins:\n    if c >= n:\n        dp[c] += dp[n - i * c] % 1000\n";
    let mut edits = edits(source, Python);
    put_the_idle_last(&mut edits, usize::MAX, source, Python);
    edits.retain(|edit| edit.reason.is_some());
    let is_shown = |text: &str| edits.iter().any(|edit| edit.text.contains(text));
    assert!(is_shown("if c > n:"));
    for text in [
        "while",
        "c >= c",
        "input()) + 1",
        "max =",
        "1 * c",
        "range(n - 1, -1",
    ] {
        assert!(!is_shown(text), "{text}");
    }
}

#[test]
fn any_text_at_all_can_be_edited_without_a_panic() {
    let pieces: Vec<&str> = "( ) [ ] { } ' \" ` / * # \\ \n \t < > = , ; . : + - 1 100 동 a b \
        for in if range min std:: int #define"
        .split(' ')
        .chain([" "])
        .collect();
    let (mut random, mut count) = (crate::random::Random(1), 0);
    for syntax in [C, Cpp, Java, JavaScript, Python].repeat(200) {
        let mut piece = || random.pick(&pieces);
        let source: String = (0..30).map(|_| piece()).collect();
        risky_line(&source, syntax);
        for edit in edits(&source, syntax) {
            let lines = edit.apply(&source).split('\n').count();
            assert_eq!(lines, source.split('\n').count());
            count += 1;
        }
    }
    assert!(count > 1000);
}

#[test]
fn an_edit_that_may_only_switch_a_second_solution_off_is_no_fix() {
    let source = "data = [1]\nT = int(input())\nT = data[0]\nif __name__ == '__main__':\n    T = 1";
    let mut all = edits(source, Python);
    let count = all.len();
    put_the_idle_last(&mut all, count, source, Python);
    let switches_off = |it: &&Edit| {
        it.text == "T = 0" || it.line == 4 && !it.text.contains('=') || it.text.contains("__ !=")
    };
    let reasons: Vec<_> = all
        .iter()
        .filter(switches_off)
        .map(|it| &it.reason)
        .collect();
    assert!(
        reasons.len() > 3 && reasons.iter().all(|it| it.is_none()),
        "{reasons:?}"
    );
}
