//! Expands `*` and `?` in a path, which the shells of Windows leave to each program.
use crate::files;
use std::path::{Component, Path, PathBuf};

/// Returns every match, in order. A path that exists or matches nothing stands for itself.
pub fn expand(path: &Path) -> Vec<PathBuf> {
    let mut found = vec![PathBuf::new()];
    for part in path.components() {
        let pattern: Vec<char> = part.as_os_str().to_string_lossy().chars().collect();
        let is_pattern =
            matches!(part, Component::Normal(_)) && pattern.iter().any(|&c| "*?".contains(c));
        let matches_in = |folder: &PathBuf| -> Vec<PathBuf> {
            if !is_pattern {
                return vec![folder.join(part)];
            }
            let entries = files::list(&Path::new(".").join(folder)).unwrap_or_default();
            let names = entries.iter().map(|entry| files::name(entry));
            let names = names.filter(|name| !name.starts_with('.') && matches(&pattern, name));
            names.map(|name| folder.join(&*name)).collect()
        };
        found = found.iter().flat_map(matches_in).collect();
    }
    found.retain(|it| it.exists());
    if found.is_empty() || path.exists() {
        vec![path.into()]
    } else {
        found
    }
}

/// As Windows does, this ignores the case of English letters.
fn matches(pattern: &[char], name: &str) -> bool {
    let name: Vec<char> = name.chars().collect();
    // `fits[j]` says that the pattern so far matches the first `j` characters.
    let mut fits = vec![false; name.len() + 1];
    fits[0] = true;
    for &wanted in pattern {
        if wanted == '*' {
            (1..fits.len()).for_each(|j| fits[j] |= fits[j - 1]);
        } else {
            for j in (1..fits.len()).rev() {
                fits[j] =
                    fits[j - 1] && (wanted == '?' || wanted.eq_ignore_ascii_case(&name[j - 1]));
            }
            fits[0] = false;
        }
    }
    fits[name.len()]
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_star_is_any_text_and_a_question_mark_one_character() {
        for (pattern, name, matches) in [
            ("*.py", "동전.PY", true),
            ("*.py", "a.pyc", false),
            ("2294*", "2294", true),
            ("*a*b", "abab", true),
            ("??.py", "동전.py", true),
            ("??.py", "a.py", false),
        ] {
            assert_eq!(
                super::matches(&Vec::from_iter(pattern.chars()), name),
                matches,
                "{pattern}"
            );
        }
    }
}
