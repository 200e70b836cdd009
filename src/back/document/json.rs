//! JSON, with numbers as the source spelled them.

use super::{Tree, numeral, quoted};
use crate::value::Value;

pub fn render(root: &Tree) -> String {
    let mut out = String::new();
    write(root, 0, &mut out);
    out + "\n"
}

fn write(tree: &Tree, indent: usize, out: &mut String) {
    match tree {
        Tree::Scalar(Value::String(text)) => out.push_str(&quoted(text)),
        Tree::Scalar(Value::Number(number)) => out.push_str(&numeral(number)),
        Tree::Scalar(other) => out.push_str(&other.to_string()),
        Tree::List(items) => enclose(['[', ']'], items.iter().map(|item| (None, item)), indent, out),
        Tree::Map(entries) => {
            enclose(['{', '}'], entries.iter().map(|entry| (entry.key.to_text(), &entry.value)), indent, out)
        }
    }
}

fn enclose<'t>(
    [open, close]: [char; 2],
    members: impl ExactSizeIterator<Item = (Option<String>, &'t Tree)>,
    indent: usize,
    out: &mut String,
) {
    let count = members.len();
    out.push(open);
    for (position, (key, value)) in members.enumerate() {
        out.push('\n');
        out.push_str(&" ".repeat(indent + 2));
        out.extend(key.map(|key| quoted(&key) + ": "));
        write(value, indent + 2, out);
        out.push_str(&if position + 1 < count { ",".into() } else { format!("\n{}", " ".repeat(indent)) });
    }
    out.push(close);
}
