//! Scripts and other long texts as files beside the code, byte for byte.

use hcl::edit::expr::Expression;
use heck::ToSnakeCase;

use super::syntax::{call, object, path};
use super::text::{Piece, is_printable, template, template_file};
use crate::back::marks::{Mark, Origin, line_breaks};
use crate::back::namer::{Namer, Style, ascii_words};
use crate::collections::IndexMap;
use crate::ir::{Expr, Kind, Op};

/// A text with fewer line breaks stays in the code.
const FEWEST_LINES: usize = 5;
/// So does JSON with fewer bytes.
const SHORTEST_JSON: usize = 200;

/// Windows has devices of these names, whatever the extension.
const STEM: Style = Style {
    spell: |hint| ascii_words(hint).to_snake_case(),
    separator: "_",
    max_length: 64,
    reserved: &["aux", "con", "nul", "prn"],
};

/// The path and the origins of each file by its text, so that equal texts share one.
#[derive(Default)]
pub struct Files {
    paths: IndexMap<String, (String, Vec<Origin>)>,
    stems: Namer,
}

pub fn is_long_text(expr: &Expr) -> bool {
    let texts = || pieces(expr).iter().filter_map(Expr::as_str);
    let Some(first) = pieces(expr).first().and_then(Expr::as_str).or(texts().next()) else { return false };
    let is_long = texts().map(line_breaks).sum::<usize>() >= FEWEST_LINES
        || is_json(first) && texts().map(str::len).sum::<usize>() >= SHORTEST_JSON;
    // Terraform skips a byte order mark.
    is_long && texts().all(is_printable) && !first.starts_with('\u{feff}')
}

pub fn pieces(text: &Expr) -> &[Expr] {
    text.as_call(Op::Concat).unwrap_or(std::slice::from_ref(text))
}

fn is_json(text: &str) -> bool {
    text.trim_start().strip_prefix(['{', '[']).is_some_and(|rest| rest.trim_start().starts_with(['"', '{']))
}

fn extension(text: &str) -> &'static str {
    let first = text.trim_start().lines().next().unwrap_or_default().to_lowercase();
    match () {
        () if is_json(text) => "json",
        () if first.starts_with("#!") && first.contains("python") => "py",
        () if first.starts_with("#!") => "sh",
        () if first.starts_with("#cloud-config") || first.starts_with("apiversion:") => "yaml",
        () if first.contains("powershell") || first.starts_with('$') => "ps1",
        () if first.starts_with('@') || first == "[bat]" => "bat",
        () if first.starts_with("<?php") => "php",
        () if text.lines().any(|line| line.starts_with("def ") && line.trim_end().ends_with(':')) => "py",
        () if text.contains("exports.") => "js",
        () => "txt",
    }
}

/// What a template calls the value `expr`, which is printed as `printed`.
fn variable_name(expr: &Expr, printed: &Expression) -> String {
    let printed = printed.to_string();
    let mut steps = printed.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|step| !step.is_empty());
    let named = expr.find_all(|node| match node.kind {
        Kind::Parameter(_) | Kind::Local(_) => Some(None),
        Kind::Attribute(ref read) => Some(Some(read.attribute.clone())),
        _ => None,
    });
    let name = match named.first() {
        Some(None) => steps.skip_while(|step| !["var", "local"].contains(step)).nth(1).map(str::to_owned),
        Some(Some(attribute)) => {
            let before: Vec<_> = steps.by_ref().take_while(|step| step != attribute).collect();
            let owner = before.into_iter().rfind(|step| {
                step.starts_with(char::is_alphabetic) && !["count", "index", "each", "key"].contains(step)
            });
            owner.map(|owner| format!("{owner}_{attribute}"))
        }
        None => None,
    };
    name.filter(|name| {
        name.is_ascii() && !["for", "if", "in", "null", "true", "false"].contains(&name.as_str())
    })
    .unwrap_or("value".into())
}

impl Files {
    /// The call that reads a long text. Each of its pieces comes with its printed value, unless it is literal.
    pub fn read(
        &mut self,
        owner: &str,
        origin: Origin,
        pieces: Vec<(&Expr, Option<Expression>)>,
    ) -> Expression {
        let mut variables: IndexMap<String, (&Expr, Expression)> = IndexMap::default();
        let (mut parts, mut literal) = (Vec::new(), String::new());
        for (piece, printed) in pieces {
            let Some(printed) = printed else {
                literal += piece.as_str().unwrap_or_default();
                parts.push(Piece::Text(piece.as_str().unwrap_or_default().to_owned()));
                continue;
            };
            let is_free = |name: &String| variables.get(name).is_none_or(|(other, _)| *other == piece);
            let name = numbered(&variable_name(piece, &printed)).find(is_free).unwrap_or_default();
            parts.push(Piece::Value(path(&name)));
            variables.insert(name, (piece, printed));
        }
        let extension = extension(&literal);
        if variables.is_empty() {
            return call("file", [self.add(owner, extension, literal, origin)]);
        }
        let file = self.add(owner, &format!("{extension}.tftpl"), template_file(parts), origin);
        call(
            "templatefile",
            [file, object(variables.into_iter().map(|(name, (_, value))| (name.into(), value)))],
        )
    }

    /// Gives the path of the file.
    fn add(&mut self, owner: &str, extension: &str, text: String, origin: Origin) -> Expression {
        let (file, origins) = self.paths.entry(text).or_insert_with(|| {
            (format!("files/{}.{extension}", self.stems.name(&STEM, owner, "text")), Vec::new())
        });
        origins.push(origin);
        template(vec![Piece::Value(path("path.module")), Piece::Text(format!("/{file}"))])
    }

    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.paths.iter().flat_map(|(text, (file, origins))| {
            origins.iter().map(|origin| Mark::whole_file(file, text, origin.clone()))
        })
    }

    pub fn into_texts(self) -> impl Iterator<Item = (String, String)> {
        self.paths.into_iter().map(|(text, (file, _))| (file, text))
    }
}

/// `name`, `name_2`, and so on.
fn numbered(name: &str) -> impl Iterator<Item = String> {
    (1..).map(move |number| if number == 1 { name.to_owned() } else { format!("{name}_{number}") })
}
