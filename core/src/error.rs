use std::{error, fmt};

/// Why there is no answer.
///
/// # Examples
/// ```
/// use coin_core::{unbounded, Error};
///
/// assert!(matches!(unbounded::ways(&[0], 5), Err(Error::Invalid(_))));
/// assert!(matches!(unbounded::ways(&[1], u64::MAX), Err(Error::Limit(_))));
/// assert_eq!(unbounded::ways(&[1, 2, 3, 4], 10_000), Err(Error::Overflow));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Bad input.
    Invalid(String),
    /// Past a stated limit.
    Limit(String),
    /// Too many ways for a kernel.
    Overflow,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Error::Invalid(why) | Error::Limit(why) => why,
            Error::Overflow => "over 4294967294 ways; `coins count` gives the exact number",
        })
    }
}

impl error::Error for Error {}
