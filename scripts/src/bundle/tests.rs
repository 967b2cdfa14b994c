//! The scanner and the inliner, on text made to trip them.
use super::inline::{inline, Owner};
use super::scan::{scan, spell, Kind};
use crate::random::Random;

const TRICKY: &str = "/// a\n/// ```\nfn f<'a>(x: &'a u8) { /* } /* \" */ */ g('}', '\\'', '\"', \
                          \"\\\" // }\", r#\"\" }\n\"#); #[cfg(test)] mod t { } }";

#[test]
fn literals_and_comments_are_single_tokens() {
    let tokens = scan("a.rs", TRICKY).unwrap();
    let of = |kind| {
        tokens
            .iter()
            .filter(move |token| token.kind == kind)
            .map(|token| &token.text)
    };
    assert!(of(Kind::Literal).eq(["'}'", "'\\''", "'\"'", "\"\\\" // }\"", "r#\"\" }\n\"#"]));
    assert!(of(Kind::Comment).eq(["/* } /* \" */ */"]));
}

#[test]
fn mutated_source_is_spelled_exactly_or_refused_with_its_place() {
    let pieces = [
        "\"", "'", "\\", "r#", "/*", "*/", "//", "/**", "\n", "{}", "#", "동", "mod ", ";",
        "#[test]", "[]", "!",
    ];
    let mut random = Random(1);
    for _ in 0..5000 {
        let mut chars: Vec<char> = TRICKY.chars().collect();
        for _ in 0..random.between(1, 4) {
            let at = random.between(0, chars.len() as u64 - 1) as usize;
            let piece = random.pick(&pieces);
            chars.splice(at..at + random.between(0, 1) as usize, piece.chars());
        }
        let source: String = chars.into_iter().collect();
        let inlined = scan("a.rs", &source).and_then(|tokens| {
            assert_eq!(spell(&tokens), source);
            let kept = inline(&tokens, "no-such-folder".as_ref(), Owner::User)?;
            assert_eq!(spell(&kept), source);
            inline(&tokens, "no-such-folder".as_ref(), Owner::Core)
        });
        assert!(
            inlined
                .err()
                .is_none_or(|why| format!("{why:?}").contains(r#"("place", "a.rs:"#)),
            "{source}"
        );
    }
}
