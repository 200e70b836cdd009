//! Keeps a template's text from being read as Markdown, HTML or Mermaid.

use crate::cli::streams::printable;

/// For anywhere in a line of Markdown but its start.
pub fn text(text: &str) -> String {
    let escaped = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '|' => "&#124;".to_owned(),
        // No escape keeps a mail address or a mention from becoming a link.
        '@' => "<code>@</code>".to_owned(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '~' | '$' => format!("\\{c}"),
        _ => c.into(),
    };
    // A bare address would become a link.
    printable(text).chars().map(escaped).collect::<String>().replace("://", "\\://").replace("www.", "www\\.")
}

/// As a code span, unless renderers disagree on where that would end.
pub fn code(name: &str) -> String {
    match name.trim().is_empty() || name.contains(['`', '|', '<', '\\']) {
        true => text(name),
        false => format!("`{}`", printable(name)),
    }
}

/// A message, which marks names with backticks.
pub fn message(message: &str) -> String {
    let parts: Vec<_> = message.split('`').collect();
    // Two spans that touch would be read as one with a longer mark.
    if parts.len() % 2 == 0 || message.contains("``") {
        return text(message);
    }
    parts
        .iter()
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { code(part) } else { text(part) })
        .collect()
}

/// For a quoted label of Mermaid.
pub fn label(text: &str) -> String {
    let escaped = |c: char| match c.is_alphanumeric() || " .-".contains(c) {
        true => c.into(),
        false => format!("#{};", u32::from(c)),
    };
    printable(text).chars().map(escaped).collect::<String>().replace("#58;#58;", "::")
}
