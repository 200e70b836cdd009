//! Valid, distinct names for a target, from the hints that the IR carries.

use super::abbreviations::by_words;
use crate::collections::{HashMap, IndexSet};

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
    taken: IndexSet<String>,
    /// The last number that each base was given, so that many of one name take no longer than others.
    numbers: HashMap<String, usize>,
}

impl Namer {
    /// `kind` says what is named, such as `input`; it stands in for a hint with nothing usable in it.
    pub fn name(&mut self, style: &Style, hint: &str, kind: &str) -> String {
        self.name_telling(style, hint, kind).0
    }

    pub fn reserve(&mut self, name: &str) {
        self.taken.insert(name.to_owned());
    }

    /// Also tells whether the name is just the hint in this style.
    pub fn name_telling(&mut self, style: &Style, hint: &str, kind: &str) -> (String, bool) {
        let spelled = (style.spell)(hint);
        let base = if spelled.is_empty() || spelled.starts_with(|c: char| c.is_ascii_digit()) {
            &(style.spell)(&format!("{kind} {hint}"))
        } else if style.reserved.contains(&spelled.as_str()) {
            &(style.spell)(&format!("{hint} {kind}"))
        } else {
            &spelled
        };
        let mut forms = short_forms(base, style.max_length, style);
        let free = forms.iter().position(|form| !self.taken.contains(form)).unwrap_or_default();
        let mut name = forms.swap_remove(free);
        while !self.taken.insert(name.clone()) {
            let number = self.numbers.entry(base.clone()).or_insert(1);
            *number += 1;
            let suffix = format!("{}{number}", style.separator);
            name = short_forms(base, style.max_length.saturating_sub(suffix.len()), style).swap_remove(0)
                + &suffix;
        }
        let is_as_hinted = name == spelled;
        (name, is_as_hinted)
    }
}

/// The ways to fit `name` into `room`, the best first. There is at least one.
fn short_forms(name: &str, room: usize, style: &Style) -> Vec<String> {
    if name.len() <= room {
        return vec![name.to_owned()];
    }
    let mut forms = if style.separator == "-" { by_words(name, room) } else { Vec::new() };
    if forms.is_empty() {
        forms.push(name[..name.floor_char_boundary(room)].trim_end_matches(['-', '_']).to_owned());
    }
    forms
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
            "sys-category",
            "sys-size",
        ];
        assert_eq!(names, expected);
    }
}
