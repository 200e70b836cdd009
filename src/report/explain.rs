//! What each code means, with an example and a remedy.

use std::fmt;

use serde::Serialize;

use super::Severity;

/// Declares `Code` from the entries in `code.rs`.
macro_rules! codes {
    ($($variant:ident = $name:literal, $severity:ident { $($field:ident: $text:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Code {
            $($variant,)*
        }

        /// In the order of `Code`.
        static EXPLANATIONS: &[Explanation] =
            &[$(Explanation { code: $name, severity: Severity::$severity, $($field: $text,)* },)*];
    };
}
pub(super) use codes;

/// The manual's entry for one kind of finding. It displays as Markdown that reads well as plain text.
#[derive(Debug, Serialize)]
pub struct Explanation {
    /// The stable name, such as `unmapped-property`.
    pub code: &'static str,
    /// The severity of every finding with this code.
    pub severity: Severity,
    /// When it is reported, and what the result does about it.
    pub cause: &'static str,
    /// What to do about it.
    pub remedy: &'static str,
    #[serde(skip)]
    pub(super) run: &'static str,
    #[serde(skip)]
    pub(super) on: &'static str,
}

impl Explanation {
    /// The first sentence of the cause.
    pub fn summary(&self) -> &'static str {
        self.cause.split_inclusive(". ").next().unwrap_or_default().trim_end()
    }

    /// A shell script that gives such a finding, unless no input is known to.
    pub fn example(&self) -> Option<String> {
        let text = self.on.trim_start_matches('\n');
        let margin = &text[..text.len() - text.trim_start().len()];
        let input: String =
            text.lines().flat_map(|line| [line.strip_prefix(margin).unwrap_or(line), "\n"]).collect();
        match (self.run, input.as_str()) {
            ("", _) => None,
            (command, "") => Some(format!("{command}\n")),
            (command, input) => Some(format!("{command} <<'EOF'\n{input}EOF\n")),
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n", self.cause)?;
        if let Some(example) = self.example() {
            writeln!(f, "```sh\n{example}```\n")?;
        }
        writeln!(f, "What to do: {}", self.remedy)
    }
}
