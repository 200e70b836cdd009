//! Regular expressions for the names of instance types, images and ids.

use regex_lite::Captures;

/// Matches a pattern that is compiled once.
macro_rules! captures {
    ($pattern:literal, $text:expr) => {{
        static REGEX: std::sync::LazyLock<Option<regex_lite::Regex>> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).ok());
        REGEX.as_ref().and_then(|regex| regex.captures($text))
    }};
}
pub(crate) use captures;

/// The group as a number.
pub fn number(parts: &Captures<'_>, group: usize) -> Option<i64> {
    parts.get(group)?.as_str().parse().ok()
}
