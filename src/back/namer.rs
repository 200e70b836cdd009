//! Valid, distinct names for a target, from the hints that the IR carries.

use crate::collections::HashSet;

/// How one kind of name is spelled in one target.
pub struct Style {
    /// Makes a valid name of a hint. It may give the empty string.
    pub spell: fn(&str) -> String,
    /// Stands before the number that tells two names apart.
    pub separator: &'static str,
    pub max_length: usize,
    pub reserved: &'static [&'static str],
}

/// One namespace. Names are given first come, first served, so they follow source order.
#[derive(Default)]
pub struct Namer {
    taken: HashSet<String>,
}

impl Namer {
    /// `kind` says what is named, such as `input`; it stands in for a hint with nothing usable in it.
    pub fn name(&mut self, style: &Style, hint: &str, kind: &str) -> String {
        let mut base = (style.spell)(hint);
        if base.is_empty() || base.starts_with(|c: char| c.is_ascii_digit()) {
            base = (style.spell)(&format!("{kind} {hint}"));
        } else if style.reserved.contains(&base.as_str()) {
            base = (style.spell)(&format!("{hint} {kind}"));
        }
        let mut name = shortened(&base, "", style);
        for number in 2.. {
            if self.taken.insert(name.clone()) {
                break;
            }
            name = shortened(&base, &format!("{}{number}", style.separator), style);
        }
        name
    }
}

fn shortened(base: &str, suffix: &str, style: &Style) -> String {
    let room = style.max_length.saturating_sub(suffix.len());
    let stem = &base[..base.floor_char_boundary(room)];
    let stem = if stem.len() < base.len() { stem.trim_end_matches(['-', '_']) } else { stem };
    format!("{stem}{suffix}")
}

/// The ASCII words of a hint, for the case converters of `heck`.
pub fn ascii_words(hint: &str) -> String {
    hint.replace(|c: char| !c.is_ascii_alphanumeric(), " ")
}

#[cfg(test)]
mod tests {
    use heck::ToKebabCase;

    use super::*;

    const STYLE: Style = Style {
        spell: |hint| ascii_words(hint).to_kebab_case(),
        separator: "-",
        max_length: 12,
        reserved: &["count"],
    };

    #[test]
    fn names_are_valid_and_distinct() {
        let mut namer = Namer::default();
        let hints =
            ["DbHost", "DBHost", "db-host-2", "2nd", "名称", "Count", "SystemDiskCategory", "SystemDiskSize"];
        let names = hints.map(|hint| namer.name(&STYLE, hint, "input"));
        let expected = [
            "db-host",
            "db-host-2",
            "db-host-2-2",
            "input-2nd",
            "input",
            "count-input",
            "system-disk",
            "system-dis-2",
        ];
        assert_eq!(names, expected);
    }
}
