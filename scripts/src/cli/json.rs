//! The little of JSON that the reports need. Each function gives a value's text.
use crate::text;

pub fn string(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        c if c.is_control() => format!("\\u{:04x}", c as u32),
        c => c.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

pub fn or_null(value: Option<String>) -> String {
    value.unwrap_or("null".into())
}

pub fn array(values: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", text::join(values, ","))
}

pub fn object(fields: &[(&str, String)]) -> String {
    let fields = fields
        .iter()
        .map(|(name, value)| format!("\"{name}\":{value}"));
    format!("{{{}}}", text::join(fields, ","))
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_stays_text() {
        assert_eq!(super::string("\"\\\n\x07동"), r#""\"\\\n\u0007동""#);
    }
}
