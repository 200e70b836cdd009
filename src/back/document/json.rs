//! JSON, with numbers as the source spelled them.

use super::{Entry, Rendered, Tree, numeral, quoted};
use crate::value::Value;

pub fn render(root: &Tree) -> Rendered {
    let mut out = Rendered::default();
    write(root, 0, &mut out);
    out.text.push('\n');
    out
}

fn write(tree: &Tree, indent: usize, out: &mut Rendered) {
    match tree {
        Tree::Scalar(Value::String(text)) => out.text += &quoted(text),
        Tree::Scalar(Value::Number(number)) => out.text += &numeral(number),
        Tree::Scalar(other) => out.text += &other.to_string(),
        Tree::List(items) => enclose(['[', ']'], items, write, indent, out),
        Tree::Map(entries) => enclose(['{', '}'], entries, write_entry, indent, out),
    }
}

fn write_entry(entry: &Entry, indent: usize, out: &mut Rendered) {
    out.marked(entry.origin.as_ref(), |out| {
        out.text.extend(entry.key.to_text().map(|key| quoted(&key) + ": "));
        write(&entry.value, indent, out);
    });
}

fn enclose<T>(
    [open, close]: [char; 2],
    members: &[T],
    write: fn(&T, usize, &mut Rendered),
    indent: usize,
    out: &mut Rendered,
) {
    out.text.push(open);
    for (position, member) in members.iter().enumerate() {
        out.text.push('\n');
        out.text += &" ".repeat(indent + 2);
        write(member, indent + 2, out);
        out.text +=
            &if position + 1 < members.len() { ",".into() } else { format!("\n{}", " ".repeat(indent)) };
    }
    out.text.push(close);
}
