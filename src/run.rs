//! The two ends of every command: from bytes to a checked stack, and from findings to an outcome.

mod secrets;
mod tags;

use crate::back::Written;
use crate::collections::{HashMap, HashSet, IndexMap, IndexSet};
use crate::front::{self, Reading};
use crate::ir::{Expr, Parameter, ParameterId, ResourceId, Stack, Type};
use crate::map::engine::nesting::Nesting;
use crate::map::{Choices, Stage};
use crate::options::Options;
use crate::pass;
use crate::report::{Code, Diagnostics, Fate, InputReport, Report, Secrets, reading};
use crate::route::{Dialect, Target, Vocabulary};
use crate::source::{self, Document, Node, Span};
use crate::value_map::ValueMap;

/// What a run gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The whole result as one file; `None` if the run failed.
    pub text: Option<String>,
    /// The same Terraform as the usual files of a module, by name, and after
    /// [`convert_to_folder`](crate::convert_to_folder) those of its own modules. Empty for any other result.
    pub module: Vec<(String, String)>,
    /// With [`Options::remainder`], the Terraform files for what the template cannot hold.
    pub remainder: Vec<(String, String)>,
    /// After a move to another cloud, each value that was chosen or is still open: a start for [`Options::map`].
    pub choices: ValueMap,
    /// The findings, and what became of each resource.
    pub report: Report,
    /// The names of the parameters that the template declares, in its order.
    pub parameters: Vec<String>,
    pub(crate) secrets: Secrets,
}

impl Outcome {
    /// One line of a result, with `***` for the first secret in it and for all that follows.
    pub fn mask(&self, line: &str) -> String {
        self.secrets.mask_line(line)
    }
}

impl InputReport {
    pub(crate) fn new(
        input: &Parameter,
        name: &str,
        declared_as: Option<&String>,
        secrets: &Secrets,
    ) -> Self {
        let description = input.description.as_ref().or(input.label.as_ref());
        Self {
            name: name.to_owned(),
            parameter: declared_as.cloned(),
            secret: input.is_secret,
            description: description.map(|text| secrets.mask(text.preferred())),
        }
    }
}

pub struct Run<'a> {
    pub options: &'a Options,
    pub document: Document,
    pub dialect: Option<Dialect>,
    pub diagnostics: Diagnostics,
    pub bound: pass::parameters::Bound,
    /// Source resources that need nothing in the result, yet are not lost.
    pub absorbed: HashSet<ResourceId>,
    pub nesting: Nesting,
    pub choices: Choices,
    pub stage: Stage,
    pub switches: Option<pass::legalize::Switches>,
    /// The files of the modules that nested stacks became.
    pub files: Vec<(String, String)>,
    pub secrets: Secrets,
    pub secret_parameters: IndexSet<ParameterId>,
    /// The names of the parameters that are secret for what is given for them.
    pub given_secrets: HashSet<String>,
    /// The choices of every part of the result.
    pub all_choices: ValueMap,
    /// The outputs that a takeover knows before anything is applied, by name.
    pub known_outputs: HashMap<String, Expr>,
    fates: IndexMap<ResourceId, Fate>,
    /// The source's own parameters, as it declares them.
    pub declared: pass::secrets::Parameters,
}

impl<'a> Run<'a> {
    pub fn load(template: &[u8], options: &'a Options) -> Self {
        let mut run = Self::of_file(template, options);
        options.findings().for_each(|found| _ = run.diagnostics.push(found.clone()));
        run
    }

    fn of_file(template: &[u8], options: &'a Options) -> Self {
        let document = source::load(template);
        let Some(body) = document.root.as_ref().ok().and_then(front::template_in_reply) else {
            return Self::of(document, options);
        };
        let body = Document { assumed_encoding: document.assumed_encoding, ..source::load(body.as_bytes()) };
        let mut run = Self::of(body, options);
        let message = "the file is a reply of `GetTemplate`; lines and paths are those of its `TemplateBody`";
        run.diagnostics.add(Code::Cosmetic, Span::ROOT, message);
        run
    }

    pub fn of(document: Document, options: &'a Options) -> Self {
        let mut diagnostics = Diagnostics::default();
        for key in &document.repeated_keys {
            diagnostics.push(reading::repeated_key(
                "this key",
                *key,
                reading::overridden_line(&document, *key),
            ));
        }
        if let Some(encoding) = document.assumed_encoding {
            diagnostics.push(reading::assumed_encoding(encoding, "the file"));
        }
        let dialect = match &document.root {
            root if root.as_ref().ok().and_then(Node::as_map).is_none()
                && front::is_terraform(document.map.text()) =>
            {
                diagnostics.push(front::not_ours("Terraform"));
                None
            }
            Err(error) => {
                let code = if error.is_limit { Code::LimitExceeded } else { Code::Syntax };
                diagnostics.add(code, error.span, &error.message);
                None
            }
            Ok(root) => {
                options.from.or_else(|| front::detect(root).map_err(|refusal| diagnostics.push(refusal)).ok())
            }
        };
        let (bound, absorbed, nesting, files, known_outputs, fates, secrets, declared) = Default::default();
        Self {
            options,
            document,
            dialect,
            diagnostics,
            bound,
            secret_parameters: IndexSet::default(),
            given_secrets: HashSet::default(),
            all_choices: ValueMap::default(),
            absorbed,
            nesting,
            choices: Choices::default(),
            stage: Stage::default(),
            switches: None,
            files,
            known_outputs,
            fates,
            secrets,
            declared,
        }
    }

    /// The stack, if it is sound.
    pub fn read(&mut self, target: Option<Vocabulary>) -> Option<Stack> {
        let mut stack = self.parse(target)?;
        (self.analyse(&mut stack, target) && !self.diagnostics.has_errors()).then_some(stack)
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
        let stack = read(target.and_then(|target| target.language().dialect()) == Some(dialect))
            .or_else(|| read(false));
        self.refuse_unknown_tags();
        stack
    }

    /// Checks the stack, types its inputs, gives them the user's values and finds its secrets.
    /// Gives false if it has a cycle, which no further pass can stand.
    pub fn analyse(&mut self, stack: &mut Stack, target: Option<Vocabulary>) -> bool {
        let dialect = self.dialect;
        self.declared = stack.parameters.clone();
        let is_acyclic = pass::check::check(stack, &mut self.diagnostics);
        // A malformed template may have lost a part that tells a secret.
        self.secrets.are_known = !self.diagnostics.iter().any(|found| found.code == Code::Malformed);
        if is_acyclic {
            pass::infer::type_inputs(stack, |_| Type::STRING);
            let context_named = |name: &str| front::context_named(dialect?, name);
            self.bound = pass::parameters::bind(
                stack,
                self.options.given(),
                context_named,
                target,
                &mut self.diagnostics,
            );
            self.note_resources(stack);
        }
        self.find_source_secrets(stack);
        // A dialect that is converted to itself stays as it is written.
        if target != Some(stack.vocabulary) {
            self.secret_parameters.iter().for_each(|id| stack.parameters[id].is_secret = true);
        }
        is_acyclic
    }

    fn note_resources(&mut self, stack: &Stack) {
        let env = pass::Env::without_resources(stack);
        self.fates.reserve(stack.resources.len());
        for (id, resource) in &stack.resources {
            let needed: IndexSet<_> = env.referenced(resource).into_iter().collect();
            let depends_on = needed.iter().map(|id| stack.resources[id].name.as_str().into()).collect();
            let (name, type_name) = (resource.name.as_str().into(), resource.type_name.as_str().into());
            self.fates.insert(*id, Fate { name, type_name, span: resource.span, depends_on, targets: None });
        }
    }

    /// The inputs of `result` that have no value.
    fn open_inputs(&self, result: &Stack, written: &Written) -> Vec<InputReport> {
        let open = (result.parameters.iter())
            .filter(|(id, input)| input.default.is_none() && !result.values.contains_key(*id));
        open.map(|(id, input)| {
            InputReport::new(
                input,
                &written.inputs[id],
                self.declared.get(id).map(|own| &own.name),
                &self.secrets,
            )
        })
        .collect()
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
        self.secrets.adopt(nested.secrets, name.map(|_| span));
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
        let (module, remainder, choices) = Default::default();
        let text = text.filter(|_| !self.diagnostics.has_errors());
        Outcome {
            text,
            module,
            remainder,
            choices,
            report,
            parameters: self.declared.values().map(|own| own.name.clone()).collect(),
            secrets: self.secrets,
        }
    }

    /// Records which source resources the resources of `result` stand for.
    pub fn credit(&mut self, result: &Stack, written: &mut Written) {
        for (id, resource) in &result.resources {
            let address = written.addresses.get_mut(id).map(std::mem::take);
            for source in resource.includes.iter().chain([&resource.origin.unwrap_or(*id)]) {
                if let Some(fate) = self.fates.get_mut(source) {
                    fate.targets.get_or_insert_default().extend(address.clone());
                }
            }
        }
    }

    pub fn succeed(mut self, result: &Stack, mut written: Written) -> Outcome {
        self.credit(result, &mut written);
        if !self.options.shares_map {
            self.options
                .map
                .unmatched_keys(&self.all_choices)
                .for_each(|found| _ = self.diagnostics.push(found));
        }
        for (_, fate) in self.fates.iter_mut().filter(|(id, _)| self.absorbed.contains(id)) {
            fate.targets.get_or_insert_default();
        }
        let report = Report {
            from: self.dialect,
            to: Some(result.vocabulary.language()),
            cloud: Some(result.vocabulary.cloud()),
            inputs: self.open_inputs(result, &written),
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
        Outcome {
            text: Some(written.text),
            module,
            remainder: Vec::new(),
            choices: self.all_choices,
            report,
            parameters: self.declared.values().map(|own| own.name.clone()).collect(),
            secrets: self.secrets,
        }
    }
}
