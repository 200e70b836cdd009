//! Loads a module: parses its files, applies its override files, and loads the modules that it calls.

use super::secrets::Search;
use std::cell::LazyCell;

use serde::Deserialize;

use super::files::{self, DOWNLOADED, Files};
use crate::collections::{HashMap, IndexMap};
use crate::report::{Code, Diagnostics, reading};
use crate::source::hcl::{self, Attribute, Block, Body, Expression};
use crate::source::{SourceMap, Span};

/// A module that calls itself would have no end.
const MAX_DEPTH: usize = 12;
const MAX_MODULES: usize = 300;
/// Of all files together, each counted once for each call of its module.
const MAX_BYTES: usize = 64 << 20;

/// The code of one folder.
#[derive(Default)]
pub struct Module {
    pub folder: String,
    /// By the name that an expression has for it, as `var.x` or `alicloud_vpc.main`. An output is `output.x`.
    pub declarations: IndexMap<String, Declaration>,
    pub providers: Vec<Block>,
    /// The blocks that say nothing of what is deployed, such as `terraform` and `moved`.
    pub settings: Vec<Block>,
}

pub enum Declaration {
    Variable(Block),
    Local(Expression),
    Output(Block),
    Resource(Block),
    /// With the module, or why it cannot be read.
    Call(Block, Result<Module, String>),
}

impl Declaration {
    pub fn span(&self) -> Span {
        match self {
            Self::Local(value) => value.span,
            Self::Variable(block) | Self::Output(block) | Self::Resource(block) | Self::Call(block, _) => {
                block.span
            }
        }
    }
}

impl Module {
    /// The blocks of its resources and data sources, and of those of the modules that it calls.
    pub fn resources(&self) -> Vec<&Block> {
        let within = self.declarations.values().flat_map(|declaration| match declaration {
            Declaration::Resource(block) => vec![block],
            Declaration::Call(_, Ok(module)) => module.resources(),
            _ => Vec::new(),
        });
        within.collect()
    }
}

/// Reads files into the source map.
pub struct Loader<'a> {
    files: &'a dyn Files,
    map: &'a mut SourceMap,
    /// The value that holds the files, if they are within a template.
    within: Option<Span>,
    pub diagnostics: &'a mut Diagnostics,
    pub secrets: Search,
    modules: usize,
    bytes: usize,
}

impl<'a> Loader<'a> {
    pub fn new(
        files: &'a dyn Files,
        map: &'a mut SourceMap,
        within: Option<Span>,
        diagnostics: &'a mut Diagnostics,
    ) -> Self {
        Self { files, map, within, diagnostics, secrets: Search::default(), modules: 0, bytes: 0 }
    }

    pub fn root(&mut self) -> Result<Module, String> {
        let files = self.files;
        self.module(String::new(), &[], &LazyCell::new(Box::new(|| downloaded(files))))
    }

    /// The values of the files that Terraform loads unasked, in its order: a later one wins.
    pub fn values(&mut self) -> Vec<Attribute> {
        let mut names = self.files.list("").unwrap_or_default();
        let stem = |name: &String| name.trim_end_matches(".json").to_owned();
        names.retain(|name| stem(name) == "terraform.tfvars" || stem(name).ends_with(".auto.tfvars"));
        names.sort_by_key(|name| (stem(name) != "terraform.tfvars", name.clone()));
        names.iter().filter_map(|name| self.file(name)).flat_map(|body| body.attributes).collect()
    }

    /// `calls` are the names of the calls that lead to it.
    fn module(
        &mut self,
        folder: String,
        calls: &[&str],
        downloaded: &Downloaded<'_>,
    ) -> Result<Module, String> {
        let mut names =
            self.files.list(&folder).map_err(|error| format!("its folder cannot be read: {error}"))?;
        names.retain(|name| name.trim_end_matches(".json").ends_with(".tf") && !name.starts_with(['.', '#']));
        names.sort_by_key(|name| (is_override(name), name.clone()));
        if names.is_empty() {
            return Err("its folder has no `.tf` file".into());
        }
        let mut module = Module { folder, ..Module::default() };
        for name in &names {
            let Some(body) = files::resolve(&module.folder, name).and_then(|path| self.file(&path)) else {
                continue;
            };
            for Attribute { name, value } in body.attributes {
                self.diagnostics.add(
                    Code::Malformed,
                    value.span,
                    format!("the argument `{name}` is not within a block"),
                );
            }
            body.blocks.into_iter().for_each(|block| self.declare(block, is_override(name), &mut module));
        }
        for declaration in module.declarations.values_mut() {
            if let Declaration::Call(block, called) = declaration {
                *called = self.called(
                    block,
                    &module.folder,
                    &[calls, &[block.labels[0].as_str()]].concat(),
                    downloaded,
                );
            }
        }
        Ok(module)
    }

    fn called(
        &mut self,
        call: &Block,
        folder: &str,
        calls: &[&str],
        downloaded: &Downloaded<'_>,
    ) -> Result<Module, String> {
        self.modules += 1;
        if calls.len() > MAX_DEPTH || self.modules > MAX_MODULES {
            let message =
                format!("modules nest at most {MAX_DEPTH} deep, and there are at most {MAX_MODULES} calls");
            self.diagnostics.add(Code::LimitExceeded, call.span, &message);
            self.modules = MAX_MODULES;
            return Err(message);
        }
        let source =
            call.body.get("source").and_then(Expression::as_str).ok_or("its `source` is not plain text")?;
        let folder = match source.starts_with("./") || source.starts_with("../") {
            true => files::resolve(folder, source),
            false => {
                let missing =
                    "its code is not in `.terraform/modules`; run `terraform init`, and convert again";
                files::resolve("", downloaded.get(&calls.join(".")).ok_or(missing)?)
            }
        };
        self.module(folder.ok_or("its folder is outside the project")?, calls, downloaded)
    }

    fn file(&mut self, path: &str) -> Option<Body> {
        let whole = self.within.unwrap_or(Span::ROOT);
        let content = files::read(self.files, path).map_err(|error| {
            let code = if error.kind() == std::io::ErrorKind::FileTooLarge {
                Code::LimitExceeded
            } else {
                Code::Unreadable
            };
            self.diagnostics.add(code, whole, format!("cannot read {path}: {error}"));
        });
        let content = content.ok()?;
        self.bytes += content.len();
        if self.bytes > MAX_BYTES {
            self.diagnostics.add(
                Code::LimitExceeded,
                whole,
                format!("the modules have more than {} MiB of code", MAX_BYTES >> 20),
            );
            return None;
        }
        let file = hcl::load(path, &content, self.map.next_root());
        let root = self.map.include(file.map, self.within, Some(path.to_owned()));
        let assumed = file.assumed_encoding.map(|name| reading::assumed_encoding(name, "the file"));
        self.diagnostics.append(assumed.map(|found| crate::report::Diagnostic { span: root, ..found }));
        let body = file.body.map_err(|error| {
            self.diagnostics.add(
                if error.is_limit { Code::LimitExceeded } else { Code::Syntax },
                error.span,
                error.message,
            );
        });
        body.inspect(|body| self.secrets.file(root, body)).ok()
    }

    fn declare(&mut self, block: Block, overrides: bool, module: &mut Module) {
        let (name, declaration) = match (block.kind.as_str(), &block.labels[..]) {
            ("variable", [name]) => (format!("var.{name}"), Declaration::Variable(block)),
            ("output", [name]) => (format!("output.{name}"), Declaration::Output(block)),
            ("module", [name]) => (format!("module.{name}"), Declaration::Call(block, Err(String::new()))),
            ("resource", [kind, name]) => (format!("{kind}.{name}"), Declaration::Resource(block)),
            (prefix @ ("data" | "ephemeral"), [kind, name]) => {
                (format!("{prefix}.{kind}.{name}"), Declaration::Resource(block))
            }
            ("locals", []) => {
                for Attribute { name, value } in block.body.attributes {
                    self.add(format!("local.{name}"), Declaration::Local(value), overrides, module);
                }
                return;
            }
            ("provider", [_]) => {
                let alias = |block: &Block| block.body.get("alias").and_then(Expression::as_address);
                let is_same = |other: &&mut Block| {
                    overrides && other.labels == block.labels && alias(other) == alias(&block)
                };
                return match module.providers.iter_mut().find(is_same) {
                    Some(base) => apply_override(&mut base.body, block.body),
                    None => module.providers.push(block),
                };
            }
            ("terraform" | "moved" | "removed" | "import", []) | ("check", [_]) => {
                return module.settings.push(block);
            }
            (kind, labels) => {
                let message = format!("Terraform has no `{kind}` block with {} labels", labels.len());
                let known =
                    ["resource", "data", "variable", "output", "locals", "module", "provider", "terraform"];
                self.diagnostics.add(Code::Malformed, block.span, message).suggest(kind, known);
                return;
            }
        };
        self.add(name, declaration, overrides, module);
    }

    fn add(&mut self, name: String, declaration: Declaration, overrides: bool, module: &mut Module) {
        use Declaration::{Call, Output, Resource, Variable};
        let span = declaration.span();
        match (module.declarations.get_mut(&name), declaration) {
            (None, declaration) if !overrides => _ = module.declarations.insert(name, declaration),
            (None, _) => {
                _ = self.diagnostics.add(
                    Code::UndefinedName,
                    span,
                    format!("there is no `{name}` to override"),
                )
            }
            (Some(_), _) if !overrides => {
                _ = self.diagnostics.add(Code::DuplicateName, span, format!("`{name}` is declared twice"))
            }
            (
                Some(Variable(base) | Output(base) | Resource(base) | Call(base, _)),
                Variable(block) | Output(block) | Resource(block) | Call(block, _),
            ) => apply_override(&mut base.body, block.body),
            (Some(base), local) => *base = local,
        }
    }
}

fn is_override(name: &str) -> bool {
    name.trim_end_matches(".json")
        .strip_suffix("override.tf")
        .is_some_and(|rest| rest.is_empty() || rest.ends_with('_'))
}

/// An argument replaces its namesake, and a block all of its kind. Only `lifecycle` is merged.
fn apply_override(base: &mut Body, mut over: Body) {
    fn name(block: &Block) -> &str {
        block.labels.first().filter(|_| block.kind == "dynamic").unwrap_or(&block.kind)
    }
    if let Some(lifecycle) = base.blocks.iter_mut().find(|block| block.kind == "lifecycle") {
        let more = over.blocks.extract_if(.., |block| block.kind == "lifecycle");
        more.for_each(|block| apply_override(&mut lifecycle.body, block.body));
    }
    let is_replaced =
        |own: &str| over.get(own).is_some() || over.blocks.iter().any(|block| name(block) == own);
    base.attributes.retain(|attribute| !is_replaced(&attribute.name));
    base.blocks.retain(|block| !is_replaced(name(block)));
    base.attributes.extend(over.attributes);
    base.blocks.extend(over.blocks);
}

type Downloaded<'a> = LazyCell<HashMap<String, String>, Box<dyn FnOnce() -> HashMap<String, String> + 'a>>;

/// The folder of each module that `terraform init` has placed, by the names of the calls that lead to it.
fn downloaded(files: &dyn Files) -> HashMap<String, String> {
    #[derive(Deserialize)]
    #[serde(rename_all = "PascalCase")]
    struct Manifest {
        modules: Vec<Entry>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "PascalCase")]
    struct Entry {
        key: String,
        dir: String,
    }
    let text = files::read(files, &format!("{DOWNLOADED}/modules.json")).unwrap_or_default();
    let entries = serde_json::from_slice::<Manifest>(&text).map_or(Vec::new(), |manifest| manifest.modules);
    entries.into_iter().map(|entry| (entry.key, entry.dir)).collect()
}
