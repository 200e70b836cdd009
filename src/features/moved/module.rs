//! The declarations of one Terraform module.

use std::mem::discriminant;

use hcl::{Body, Expression};

use super::Files;
use super::address::Address;
use crate::collections::{HashMap, IndexMap, IndexSet};

/// What the `.tf` and `.tfvars` files of one folder declare.
#[derive(Default)]
pub struct Module {
    /// Resources and calls of modules, by address.
    pub blocks: IndexMap<String, Block>,
    /// By `type.name`.
    pub data: HashMap<String, Block>,
    pub locals: HashMap<String, Expression>,
    /// The variables that have a value or a default.
    pub values: HashMap<String, Expression>,
    /// The names of the variables and outputs.
    pub interface: IndexSet<String>,
    /// The `from` and `to` of each `moved` block.
    pub moves: Vec<(Address, Address)>,
    /// What the `removed` blocks beside those keep from being destroyed.
    pub forgotten: Vec<String>,
}

/// A resource, a data source or a module call.
pub struct Block {
    pub copies: Copies,
    /// By dotted path. The blocks of one kind share a path.
    pub arguments: Vec<(String, Expression)>,
}

/// How a block is repeated.
pub enum Copies {
    One,
    Count(Expression),
    ForEach(Expression),
}

impl Module {
    /// `folder` is empty, or ends in a slash.
    pub fn read(files: &Files, folder: &str) -> Result<Self, String> {
        let (mut module, mut given) = (Self::default(), Vec::new());
        for (path, text) in files {
            let own = path.strip_prefix(folder).filter(|name| !name.contains('/'));
            let parse =
                || hcl::parse(text).map_err(|error| format!("{path} is not valid Terraform: {error}"));
            match own.and_then(|name| name.rsplit_once('.')) {
                Some((_, "tf")) => parse()?.into_blocks().for_each(|block| module.declare(block)),
                Some((_, "tfvars")) => given.extend(attributes(parse()?)),
                _ => {}
            }
        }
        module.values.extend(given);
        Ok(module)
    }

    /// The state was created with the earlier values, so both modules are evaluated with those.
    pub fn share_values(earlier: &mut Self, new: &mut Self) {
        new.values.extend(earlier.values.clone());
        earlier.values.clone_from(&new.values);
    }

    fn declare(&mut self, block: hcl::Block) {
        let name = block.labels.iter().map(|label| label.as_str()).collect::<Vec<_>>().join(".");
        let attribute = |wanted: &str| {
            block.body.attributes().find(|found| found.key() == wanted).map(|found| &found.expr)
        };
        if matches!(block.identifier(), "variable" | "output") {
            self.interface.insert(name.clone());
        }
        match block.identifier() {
            "resource" => _ = self.blocks.insert(name, Block::of(block.body)),
            "module" => _ = self.blocks.insert(format!("module.{name}"), Block::of(block.body)),
            "data" => _ = self.data.insert(name, Block::of(block.body)),
            "locals" => self.locals.extend(attributes(block.body)),
            "variable" => self.values.extend(attribute("default").map(|default| (name, default.clone()))),
            "removed" => {
                self.forgotten.extend(attribute("from").and_then(Address::read).map(|from| from.to_string()))
            }
            "moved" => self.moves.extend(
                attribute("from").and_then(Address::read).zip(attribute("to").and_then(Address::read)),
            ),
            _ => {}
        }
    }
}

fn attributes(body: Body) -> impl Iterator<Item = (String, Expression)> {
    body.into_attributes().map(|attribute| (attribute.key.to_string(), attribute.expr))
}

impl Block {
    fn of(body: Body) -> Self {
        let mut block = Self { copies: Copies::One, arguments: Vec::new() };
        block.add(body, "");
        block
    }

    fn add(&mut self, body: Body, prefix: &str) {
        for item in body {
            match item {
                hcl::Structure::Attribute(attribute) => match (prefix, attribute.key()) {
                    ("", "count") => self.copies = Copies::Count(attribute.expr),
                    ("", "for_each") => self.copies = Copies::ForEach(attribute.expr),
                    ("", "depends_on" | "provider" | "providers") => {}
                    (_, key) => self.arguments.push((format!("{prefix}{key}"), attribute.expr)),
                },
                hcl::Structure::Block(inner)
                    if matches!(inner.identifier(), "lifecycle" | "timeouts" | "dynamic") => {}
                hcl::Structure::Block(inner) => {
                    self.add(inner.body, &format!("{prefix}{}.", inner.identifier))
                }
            }
        }
    }

    /// Whether both have a `count`, both a `for_each`, or both neither.
    pub fn repeats_like(&self, other: &Self) -> bool {
        discriminant(&self.copies) == discriminant(&other.copies)
    }

    /// For the call of a module that lies within this one, its folder.
    pub fn local_source(&self) -> Option<&str> {
        self.arguments.iter().find_map(|(name, value)| match value {
            Expression::String(source) if name == "source" => {
                source.strip_prefix("./").filter(|folder| !folder.is_empty())
            }
            _ => None,
        })
    }
}
