//! A judge's input and output.
use super::Error;
use std::io::{self, Read, Write};
use std::{error, process};

/// Ten times the largest amount in the problems.
const MAX_INPUT_AMOUNT: u64 = 100_000;
const MAX_BYTES: usize = 1 << 20;

/// Answers standard input, or says why not and exits 1.
///
/// # Examples
/// ```
/// use coin_core::input::{self, Input};
/// use coin_core::{unbounded, Error};
///
/// fn solution(input: &mut Input) -> Result<String, Error> {
///     let ways = unbounded::ways(&[1, 5, 10, 25], input.amount()?)?;
///     Ok(format!("{}\n", ways))
/// }
///
/// # if std::env::args().len() == 1 {
/// #     use std::{io::Write, process::*};
/// #     let mut this = Command::new(std::env::current_exe().unwrap());
/// #     let piped = this.arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped());
/// #     let mut child = piped.spawn().unwrap();
/// #     child.stdin.take().unwrap().write_all(b"100").unwrap();
/// #     assert_eq!(child.wait_with_output().unwrap().stdout, b"242\n");
/// #     return;
/// # }
/// // Given 100 on standard input, this prints 242.
/// input::solve(solution);
/// ```
pub fn solve(solution: fn(&mut Input) -> Result<String, Error>) {
    if let Err(error) = run(solution) {
        let _ = writeln!(io::stderr(), "error: {}", error);
        process::exit(1);
    }
}

fn run(solution: fn(&mut Input) -> Result<String, Error>) -> Result<(), Box<dyn error::Error>> {
    let mut bytes = Vec::new();
    let mut stdin = io::stdin().take(MAX_BYTES as u64 + 1);
    if stdin.read_to_end(&mut bytes)? > MAX_BYTES {
        return Err("the input is over 1 MiB".into());
    } else if bytes.contains(&0) {
        return Err("the input is UTF-16 or binary; save it as UTF-8".into());
    }
    let text = String::from_utf8_lossy(&bytes);
    let mut input = Input::new(&text);
    let answer = solution(&mut input)?;
    if input.word().is_some() {
        let at = input.line();
        let _ = writeln!(io::stderr(), "warning: line {}: input left over", at);
    }
    match write!(io::stdout(), "{}", answer).and(io::stdout().flush()) {
        Err(e) if e.kind() != io::ErrorKind::BrokenPipe => Err(e.into()),
        _ => Ok(()),
    }
}

/// Whole numbers between blanks of any kind.
///
/// # Examples
/// ```
/// let mut input = coin_core::input::Input::new("5\r\nfive");
/// assert_eq!(input.coin(), Ok(5));
/// let error = input.coin().unwrap_err();
/// assert_eq!(error.to_string(), r#"line 2: expected a coin, found "five""#);
/// ```
pub struct Input<'a> {
    text: &'a str,
    read: usize,
}

impl<'a> Input<'a> {
    /// Reads `text`.
    ///
    /// # Examples
    /// ```
    /// assert_eq!(coin_core::input::Input::new("\u{feff}7").coin(), Ok(7));
    /// ```
    pub fn new(text: &'a str) -> Self {
        Input { text, read: 0 }
    }

    /// The next number; errors call it `what`.
    ///
    /// # Examples
    /// ```
    /// let mut input = coin_core::input::Input::new("6 7");
    /// assert_eq!(input.number("a die", 1, 6), Ok(6));
    /// let error = input.number("a die", 1, 6).unwrap_err();
    /// assert_eq!(error.to_string(), r#"line 1: expected a die from 1 to 6, found "7""#);
    /// ```
    pub fn number(&mut self, what: &str, min: u64, max: u64) -> Result<u64, Error> {
        let mut range = String::new();
        let found = match self.word().map(|word| (word, word.parse())) {
            Some((_, Ok(n))) if min <= n && n <= max => return Ok(n),
            Some((word, _)) => {
                if word.bytes().all(|b| b.is_ascii_digit()) {
                    range = format!(" from {} to {}", min, max);
                }
                let cut = word.chars().nth(24).map_or("", |_| "...");
                format!("{:?}", format!("{:.24}{}", word, cut))
            }
            None => "the end of the input".into(),
        };
        let at = self.line();
        let why = format!("line {}: expected {}{}, found {}", at, what, range, found);
        Err(Error::Invalid(why))
    }

    /// An amount to pay, up to 100,000. For a larger one, call `number`.
    ///
    /// # Examples
    /// ```
    /// let mut input = coin_core::input::Input::new("100000 100001");
    /// assert_eq!(input.amount(), Ok(100_000));
    /// assert!(input.amount().is_err());
    /// ```
    pub fn amount(&mut self) -> Result<u64, Error> {
        self.number("the amount", 0, MAX_INPUT_AMOUNT)
    }

    /// A coin's value.
    ///
    /// # Examples
    /// ```
    /// let mut input = coin_core::input::Input::new("1 0");
    /// assert_eq!(input.coin(), Ok(1));
    /// assert!(input.coin().is_err());
    /// ```
    pub fn coin(&mut self) -> Result<u64, Error> {
        self.number("a coin", 1, u64::MAX)
    }

    fn word(&mut self) -> Option<&'a str> {
        // Text pasted from a web page may hold byte order marks and zero-width spaces.
        let blank = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}';
        let start = self.read + self.text[self.read..].find(|c| !blank(c))?;
        let word = self.text[start..].split(blank).next()?;
        self.read = start + word.len();
        Some(word)
    }

    fn line(&self) -> usize {
        let text = self.text[..self.read].replace("\r\n", "\n");
        text.split(&['\r', '\n'][..]).count()
    }
}
