//! The two ends of every command: from bytes to a checked stack, and from findings to an outcome.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use crate::back::Written;
use crate::front::{self, Reading};
use crate::ir::{ParameterId, ResourceId, Stack, Type};
use crate::map::nesting::Nesting;
use crate::options::Options;
use crate::pass;
use crate::report::{Code, Diagnostics, Fate, Report};
use crate::route::{Dialect, Target, Vocabulary};
use crate::source::{self, Document, Span};

/// What a run gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The whole result as one file; `None` if the run failed.
    pub text: Option<String>,
    /// The same Terraform as the usual files of a module, by name, and after
    /// [`convert_to_folder`](crate::convert_to_folder) those of its own modules. Empty for any other result.
    pub module: Vec<(String, String)>,
    /// The findings, and what became of each resource.
    pub report: Report,
}

pub struct Run<'a> {
    pub options: &'a Options,
    pub document: Document,
    pub dialect: Option<Dialect>,
    pub diagnostics: Diagnostics,
    /// The parameters that the user gave a value.
    pub bound: Vec<ParameterId>,
    /// Source resources that need nothing in the result, yet are not lost.
    pub absorbed: HashSet<ResourceId>,
    pub nesting: Nesting,
    /// The files of the modules that nested stacks became.
    pub files: Vec<(String, String)>,
    fates: IndexMap<ResourceId, Fate>,
    secrets: HashSet<Span>,
}

impl<'a> Run<'a> {
    pub fn load(template: &[u8], options: &'a Options) -> Self {
        Self::of(source::load(template), options)
    }

    pub fn of(document: Document, options: &'a Options) -> Self {
        let mut diagnostics = Diagnostics::default();
        for span in &document.repeated_keys {
            diagnostics.add(Code::RepeatedKey, *span, "this key replaces an earlier one of the same name");
        }
        let dialect = match &document.root {
            Err(error) => {
                diagnostics.add(Code::Syntax, error.span, &error.message);
                None
            }
            Ok(root) => {
                options.from.or_else(|| front::detect(root).map_err(|refusal| diagnostics.push(refusal)).ok())
            }
        };
        let (bound, absorbed, nesting, files, fates, secrets) = Default::default();
        Self { options, document, dialect, diagnostics, bound, absorbed, nesting, files, fates, secrets }
    }

    /// The stack, if it is sound.
    pub fn read(&mut self, target: Option<Vocabulary>) -> Option<Stack> {
        let mut stack = self.parse(target)?;
        (self.analyse(&mut stack) && !self.diagnostics.has_errors()).then_some(stack)
    }

    /// As much of the stack as can be read. It may have errors, and even cycles.
    pub fn parse(&mut self, target: Option<Vocabulary>) -> Option<Stack> {
        let (root, dialect) = (self.document.root.as_ref().ok()?, self.dialect?);
        let given = &self.options.parameters;
        let mut read = |is_verbatim| {
            let mut diagnostics = Diagnostics::default();
            let stack = front::read(root, dialect, Reading { is_verbatim, given }, &mut diagnostics);
            let is_final = !is_verbatim || Some(stack.vocabulary) == target;
            is_final.then(|| self.diagnostics.append(diagnostics)).map(|()| stack)
        };
        // Only reading tells the two formats of COS apart, and so whether the target is the same.
        read(target.and_then(|target| target.language().dialect()) == Some(dialect)).or_else(|| read(false))
    }

    /// Checks the stack, types its inputs and gives them the user's values.
    /// Gives false if it has a cycle, which no further pass can stand.
    pub fn analyse(&mut self, stack: &mut Stack) -> bool {
        let (dialect, given) = (self.dialect, &self.options.parameters);
        let secret_defaults = stack
            .parameters
            .values()
            .filter(|parameter| parameter.is_secret)
            .filter_map(|parameter| parameter.default.as_ref());
        self.secrets = secret_defaults.map(|default| default.span).collect();
        if !pass::check::check(stack, &mut self.diagnostics) {
            return false;
        }
        pass::infer::type_inputs(stack, |_| Type::STRING);
        self.bound = pass::parameters::bind(
            stack,
            given,
            |name| front::context_named(dialect?, name),
            &mut self.diagnostics,
        );
        for (id, resource) in &stack.resources {
            let (name, type_name) = (resource.name.clone(), resource.type_name.clone());
            self.fates.insert(*id, Fate { name, type_name, span: resource.span, targets: None });
        }
        true
    }

    /// Takes over the findings on a nested template that is given at `span`. It has a `name` if it is
    /// a document of its own.
    pub fn adopt(&mut self, nested: Run<'_>, span: Span, name: Option<&str>) {
        for found in nested.diagnostics.iter() {
            let adopted = self.diagnostics.push(found.clone());
            if let Some(name) = name {
                adopted.message =
                    format!("{name}:{}: {}", nested.document.map.excerpt(found.span).line, found.message);
            }
            if name.is_some() || found.span == Span::ROOT {
                adopted.span = span;
            }
        }
        match name {
            Some(_) => self.secrets.extend((!nested.secrets.is_empty()).then_some(span)),
            None => self.secrets.extend(nested.secrets),
        }
    }

    pub fn fail(self, to: Option<Target>) -> Outcome {
        let mut outcome = self.conclude(None);
        outcome.report.to = to;
        outcome
    }

    /// The outcome of a run that converted nothing.
    pub fn conclude(self, text: Option<String>) -> Outcome {
        let report = Report {
            from: self.dialect,
            ..Report::new(&self.diagnostics, &self.document.map, Vec::new(), &self.secrets)
        };
        Outcome { text: text.filter(|_| !self.diagnostics.has_errors()), module: Vec::new(), report }
    }

    pub fn succeed(mut self, result: &Stack, mut written: Written) -> Outcome {
        let mut targets: HashMap<_, Vec<_>> = self.absorbed.iter().map(|id| (*id, Vec::new())).collect();
        for (id, resource) in &result.resources {
            let addresses = written.addresses.remove(id);
            for source in resource.includes.iter().chain([&resource.origin.unwrap_or(*id)]) {
                targets.entry(*source).or_default().extend(addresses.clone());
            }
        }
        self.fates.iter_mut().for_each(|(id, fate)| fate.targets = targets.remove(id));
        let report = Report {
            from: self.dialect,
            to: Some(result.vocabulary.language()),
            cloud: Some(result.vocabulary.cloud()),
            ..Report::new(
                &self.diagnostics,
                &self.document.map,
                self.fates.into_values().collect(),
                &self.secrets,
            )
        };
        let module = written
            .module
            .into_iter()
            .map(|(name, text)| (name.to_owned(), text))
            .chain(self.files)
            .collect();
        Outcome { text: Some(written.text), module, report }
    }
}
