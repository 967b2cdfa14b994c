//! The reader of a judge's input.
mod common;
use coin_core::input::Input;
use common::Random;

const BLANKS: [&str; 9] = [
    " ", "\t", "\n", "\r\n", "\r", "\u{a0}", "\u{3000}", "\u{feff}", "\u{200b}",
];

fn first_error(text: &str) -> String {
    let mut input = Input::new(text);
    std::iter::repeat_with(|| input.coin())
        .find_map(Result::err)
        .unwrap()
        .to_string()
}

#[test]
fn an_error_says_where_what_was_expected_and_what_was_found() {
    let range = "a coin from 1 to 18446744073709551615";
    for (text, line, expected, found) in [
        ("", 1, "a coin", "the end of the input"),
        ("1\n2\nfive", 3, "a coin", "\"five\""),
        ("1\r\n\r\n-2", 3, "a coin", "\"-2\""),
        ("1\r2.5", 2, "a coin", "\"2.5\""),
        ("\u{1b}[2J", 1, "a coin", "\"\\u{1b}[2J\""),
        ("0", 1, range, "\"0\""),
        (&"9".repeat(99), 1, range, "\"999999999999999999999999...\""),
    ] {
        assert_eq!(
            first_error(text),
            format!("line {line}: expected {expected}, found {found}")
        );
    }
}

#[test]
fn any_blanks_part_numbers_and_mutations_end_in_one_short_line() {
    let mut random = Random(8);
    for _ in 0..3000 {
        let numbers: Vec<u64> = (0..6).map(|_| random.up_to(u64::MAX)).collect();
        let blanked = |number: &u64| random.pick(&BLANKS).repeat(2) + &number.to_string();
        let text: String = numbers.iter().map(blanked).collect();
        let mut input = Input::new(&text);
        assert!(numbers.iter().all(|&number| input.coin() == Ok(number)));

        let mut bytes = text.into_bytes();
        for _ in 0..random.up_to(20) {
            let at = random.between(0, bytes.len() as u64 - 1) as usize;
            bytes[at] = random.between(0, 255) as u8;
        }
        let error = first_error(&String::from_utf8_lossy(&bytes));
        assert!(
            error.len() < 300 && !error.contains(char::is_control),
            "{error}"
        );
    }
}
