//! The secrets of templates that are written within another, whether or not they are converted.

use crate::catalog::Catalog;
use crate::collections::{HashSet, IndexMap};
use crate::front::{self, Reading};
use crate::ir::Stack;
use crate::map::engine::nesting::{MAX_DEPTH, MAX_MODULES, STACK, arguments};
use crate::pass::secrets::{self, Hints};
use crate::report::{Diagnostics, Secrets, is_secret_name};
use crate::route::Dialect;
use crate::source::{self, Node, Span};

/// What the tree of a template tells about the secrets of its `stack`. Adds those of the templates
/// within it to `secrets`.
pub fn secret_hints<'s>(
    root: &Node,
    stack: &'s Stack,
    catalog: &Catalog,
    secrets: &mut Secrets,
) -> Hints<'s> {
    Search { catalog, templates: 0 }.hints(root, stack, 0, secrets)
}

/// A search through the inline templates, which counts them to bound its work.
struct Search<'a> {
    catalog: &'a Catalog,
    templates: usize,
}

impl Search<'_> {
    fn hints<'s>(&mut self, root: &Node, stack: &'s Stack, depth: usize, secrets: &mut Secrets) -> Hints<'s> {
        let files = root.get("Workspace").and_then(Node::as_map).into_iter().flatten();
        let files = files.filter_map(|(name, text)| Some((name.as_str(), text.as_str()?)));
        secrets.adopt(front::terraform::secrets_in_files(files), Span::ROOT);
        let mut members = Vec::new();
        for resource in stack.resources.values().filter(|resource| resource.type_name == STACK) {
            let path = ["Resources", &resource.name, "Properties", "TemplateBody"];
            let body = path.into_iter().try_fold(root, |node, key| node.get(key));
            let Some(body) = body.filter(|_| depth < MAX_DEPTH && self.templates < MAX_MODULES) else {
                continue;
            };
            self.templates += 1;
            let mut own = Secrets::default();
            let names = match body.as_str().map(|text| source::load(text.as_bytes()).root) {
                Some(Ok(root)) => self.secret_parameters(&root, depth + 1, &mut own),
                Some(Err(_)) => Vec::new(),
                None => self.secret_parameters(body, depth + 1, &mut own),
            };
            match body.as_str() {
                Some(_) => secrets.adopt_text(&own, body.span),
                None => secrets.adopt(own, Span::ROOT),
            }
            members.extend(names.into_iter().filter_map(|name| Some((arguments(resource)?, name))));
        }
        Hints { parameters: password_fields(root), members }
    }

    fn secret_parameters(&mut self, root: &Node, depth: usize, secrets: &mut Secrets) -> Vec<String> {
        let reading = Reading { is_verbatim: false, cloud: None, given: &IndexMap::default() };
        let stack = front::read(root, Dialect::Ros, reading, &mut Diagnostics::default());
        let hints = self.hints(root, &stack, depth, secrets);
        let found = secrets::find(&stack, &stack.parameters, hints, self.catalog, secrets);
        found.iter().map(|id| stack.parameters[id].name.clone()).collect()
    }
}

/// The parameters for which the console of ROS shows a password field.
fn password_fields(root: &Node) -> HashSet<String> {
    let declared = root.get("Parameters").and_then(Node::as_map).into_iter().flatten();
    let is_password =
        |keys: &Node| keys.get("AssociationProperty").and_then(Node::as_str).is_some_and(is_secret_name);
    declared.filter(|(_, keys)| is_password(keys)).map(|(name, _)| name.into()).collect()
}
