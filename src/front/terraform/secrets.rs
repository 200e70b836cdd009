//! The secrets that show in the syntax alone. Tracing finds more, but only in code that is used.

use crate::collections::HashSet;
use crate::report::{Secrets, is_credential_name};
use crate::source::Span;
use crate::source::hcl::{self, Attribute, Body, Expression, Syntax};
use crate::value::Value;

/// Looks at each file as it is read, so at overridden and unused code too.
#[derive(Default)]
pub struct Search {
    secrets: Secrets,
    /// The names of the variables that are secret.
    variables: HashSet<String>,
}

/// The secret values of code that a template holds as text, by the names of its files.
pub fn in_files<'f>(files: impl Iterator<Item = (&'f str, &'f str)>) -> Secrets {
    let mut files: Vec<_> = files.filter(|(name, _)| name.contains(".tf")).collect();
    files.sort_by_key(|(name, _)| name.contains(".tfvars"));
    let mut search = Search::default();
    for (name, text) in files {
        hcl::load(name, text.as_bytes(), Span::ROOT)
            .body
            .iter()
            .for_each(|body| search.file(Span::ROOT, body));
    }
    search.finish().only_values()
}

impl Search {
    /// The files of values come after those of the code.
    pub fn file(&mut self, root: Span, body: &Body) {
        self.secrets.searched_files.insert(root);
        for block in body.blocks_of("variable") {
            let is_set = |flag| {
                block.body.get(flag).is_some_and(
                    |value| !matches!(&value.syntax, Syntax::Literal(flag) if flag.to_bool() == Some(false)),
                )
            };
            let Some(name) = block.labels.first() else { continue };
            if is_set("sensitive") || is_set("ephemeral") || is_credential_name(name) {
                self.variables.insert(name.into());
                block.body.get("default").into_iter().for_each(|default| self.hide(default));
            }
        }
        for Attribute { name, value } in &body.attributes {
            if self.variables.contains(name.as_str()) {
                self.hide(value);
            }
        }
        for settings in body.blocks_of("terraform") {
            let backends = settings.body.blocks_of("backend").chain(settings.body.blocks_of("cloud"));
            backends.for_each(|backend| self.texts(&backend.body, |_| true));
        }
        self.texts(body, is_credential_name);
    }

    /// Masks the text of each argument whose name `is_secret`, at any depth.
    fn texts(&mut self, body: &Body, is_secret: fn(&str) -> bool) {
        let texts = body.attributes.iter().filter(|one| is_secret(&one.name) && one.value.as_str().is_some());
        self.secrets.spans.extend(texts.map(|one| one.value.span));
        body.blocks.iter().for_each(|block| self.texts(&block.body, is_secret));
    }

    fn hide(&mut self, value: &Expression) {
        let is_blank = matches!(value.syntax, Syntax::Literal(Value::Null | Value::Bool(_)))
            || value.as_str() == Some("");
        self.secrets.spans.extend((!is_blank).then_some(value.span));
        if let Syntax::Literal(text) = &value.syntax {
            self.secrets.add_distinctive(text);
        }
    }

    pub fn finish(self) -> Secrets {
        self.secrets
    }
}
