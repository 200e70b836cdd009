//! Terraform.
//!
//! Modules are expanded in place, so that the stack is flat; [`Address`] remembers where each resource was.
//! Every expression gets its Terraform type, which makes each conversion explicit. Names are resolved when
//! they are first used, as their types decide how a use is read.

mod call;
mod constraint;
mod expr;
mod file_functions;
mod files;
mod loops;
mod module;
mod names;
mod path;
mod provider;
mod repetition;
mod resource;
mod scope;
mod secrets;
mod term;
mod types;
mod variable;

pub use files::Files;
pub use names::Address;
pub use secrets::in_files as secrets_in_files;

use std::collections::BTreeMap;

use crate::collections::{HashMap, IndexMap};
use crate::ir::{ResourceId, Stack};
use crate::report::{Code, Diagnostic, Diagnostics, Secrets};
use crate::route::{Cloud, Vocabulary};
use crate::source::{SourceMap, Span, hcl};
use crate::value::Value;
use module::{Loader, Module};
use scope::Lowerer;

/// A root module, with all that it calls.
pub struct Configuration {
    pub stack: Stack,
    pub addresses: HashMap<ResourceId, Address>,
    /// The values of variables, from the user and from the `.tfvars` files, in the variables' types.
    pub values: IndexMap<String, Value>,
    /// What cannot be converted to any target, each with the finding that says why.
    pub excluded: Vec<(ResourceId, Diagnostic)>,
    /// The providers' credentials, and the files that were searched for secrets.
    pub secrets: Secrets,
}

/// Where a configuration is, and what the user has said of it.
pub struct Request<'a> {
    pub files: &'a dyn Files,
    /// The value that holds the files, if they are within a template.
    pub within: Option<Span>,
    pub given: &'a IndexMap<String, Value>,
    /// For code that names no cloud.
    pub cloud: Cloud,
}

/// Adds the files that it reads to `map`. Gives `None` if one of them cannot be parsed.
pub fn read(
    request: Request<'_>,
    map: &mut SourceMap,
    diagnostics: &mut Diagnostics,
) -> Option<Configuration> {
    let Request { files, within, given, cloud } = request;
    let mut loader = Loader::new(files, map, within, diagnostics);
    let (root, values) = (loader.root(), loader.values());
    let written_secrets = loader.secrets.finish();
    let root = root.map_err(|why| {
        diagnostics.add(
            Code::NotATemplate,
            within.unwrap_or(Span::ROOT),
            format!("this is no Terraform module: {why}"),
        );
    });
    let root = root.ok().filter(|_| !diagnostics.has_errors())?;

    let vocabulary = Vocabulary::Provider(cloud_of(&root).unwrap_or(cloud));
    let mut lowerer = Lowerer::new(&root, vocabulary, files, diagnostics);
    let values = lowerer.declare_variables(&values, given);
    lowerer.lower_module(0);
    lowerer.allow_tested_nulls();
    let mut excluded = lowerer.choose_provider();
    excluded.append(&mut lowerer.excluded);
    let Lowerer { mut stack, addresses, mut secrets, .. } = lowerer;
    names::assign(&mut stack, &addresses);
    secrets.adopt(written_secrets, Span::ROOT);
    Some(Configuration { stack, addresses, values, excluded, secrets })
}

/// The values of a `.tfvars` file that stands by itself, with its source map.
pub fn read_values(file: &[u8]) -> (SourceMap, Result<IndexMap<String, Value>, Diagnostic>) {
    let hcl::File { map, body, .. } = hcl::load("values.tfvars", file, Span::ROOT);
    let (module, files, mut diagnostics) =
        (Module::default(), BTreeMap::<String, &str>::new(), Diagnostics::default());
    let mut lowerer = Lowerer::new(&module, Vocabulary::Provider(Cloud::Alibaba), &files, &mut diagnostics);
    let mut value_of = |hcl::Attribute { name, value }: &hcl::Attribute| {
        let lowered = lowerer.lower(value).expr;
        let constant = lowerer
            .env
            .constant(&lowered)
            .ok_or_else(|| Diagnostic::new(Code::BadParameter, value.span, "a value must be a constant"));
        Ok((name.to_string(), constant?))
    };
    let body = body.map_err(|error| Diagnostic::new(Code::Syntax, error.span, error.message));
    (map, body.and_then(|body| body.attributes.iter().map(&mut value_of).collect()))
}

/// The cloud that has the most resources, or else one whose provider is configured.
fn cloud_of(root: &Module) -> Option<Cloud> {
    let resources = root.resources();
    let uses = |cloud: &Cloud| {
        let is_its = |block: &&&hcl::Block| block.labels[0].split('_').next() == Some(cloud.provider());
        (resources.iter().filter(is_its).count(), root.providers.iter().any(|block| is_its(&&block)))
    };
    Cloud::ALL.into_iter().filter(|cloud| uses(cloud) != (0, false)).max_by_key(uses)
}
