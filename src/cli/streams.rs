//! The result goes to standard output, and all else to standard error.

use std::io::{self, Write};

/// A reader that stops early, as `head` does, is no failure.
pub fn print(text: &str) -> Result<(), String> {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the result: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes to standard error. A failure to do so cannot be reported anywhere.
pub fn say(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}

/// `text` on one line, without control characters or bidirectional overrides.
pub fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'),
        " ",
    )
}
