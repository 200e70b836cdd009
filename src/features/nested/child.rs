//! Finds the template of a nested stack.

use super::{ModuleLocation, path};
use crate::compile::{Findings, Options};
use crate::ir::{Expr, Resource};
use crate::pass::Env;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::source::{self, Document, SourceMap, Span};

/// A nested template.
pub struct Child {
    pub document: Document,
    pub inclusion: Inclusion,
    /// The folder from which it names further files. A template that the user has mapped has none.
    pub folder: Option<String>,
}

/// How a template is given, with the span of the parent's value that gives it.
pub enum Inclusion {
    /// As a part of the parent's tree.
    Inline(Span),
    /// As the text of a `TemplateBody`.
    Text(Span),
    /// As the file with this path.
    File(Span, String),
}

impl Inclusion {
    /// Adds the source map and the findings of the nested template to those of its parent. Gives the span there
    /// for each of its own.
    pub fn adopt(
        self,
        map: SourceMap,
        found: Findings,
        parent_map: &mut SourceMap,
        parent: &mut Findings,
    ) -> impl Fn(Span) -> Span + use<> {
        // `whole` is where a finding on the whole nested template goes.
        let (root, whole) = match self {
            Self::Inline(at) => {
                // It is a copy of the parent's, with the files of further nested templates.
                *parent_map = map;
                (Span::ROOT, Some(at))
            }
            Self::Text(at) => {
                parent.secrets.adopt_text(&found.secrets, at);
                (parent_map.include(map, Some(at), None), None)
            }
            Self::File(at, path) => (parent_map.include(map, Some(at), Some(path)), None),
        };
        parent.secrets.adopt(found.secrets, root);
        let rebased = move |span: Span| whole.filter(|_| span == Span::ROOT).unwrap_or(span.rebased(root));
        parent.diagnostics.append(
            found.diagnostics.into_iter().map(|found| Diagnostic { span: rebased(found.span), ..found }),
        );
        rebased
    }
}

impl Child {
    fn of_file(file: String, content: &[u8], span: Span) -> Self {
        let folder = Some(path::folder_of(&file).to_owned());
        Self { document: source::load(content), inclusion: Inclusion::File(span, file), folder }
    }

    fn of_mapped(name: &str, span: Span, options: &Options) -> Option<Self> {
        let (path, content) = options.templates.get(name)?;
        Some(Self { folder: None, ..Self::of_file(path.clone(), content, span) })
    }

    pub fn of_ros(
        resource: &Resource,
        parent: &Document,
        env: &Env,
        location: &ModuleLocation<'_>,
        options: &Options,
        diagnostics: &mut Diagnostics,
    ) -> Result<Self, String> {
        if let Some(body) = resource.properties.get("TemplateBody").filter(|body| !body.is_nothing()) {
            let declared =
                parent.root.as_ref().ok().and_then(|root| root.get("Resources")?.get(&resource.name));
            let written = declared.and_then(|declared| declared.get("Properties")?.get("TemplateBody"));
            let body = written.filter(|_| body.is_literal()).ok_or("its template is computed")?;
            let (document, inclusion) = match body.as_str() {
                Some(text) => (source::load(text.as_bytes()), Inclusion::Text(body.span)),
                None => (parent.part(body), Inclusion::Inline(body.span)),
            };
            return Ok(Self { document, inclusion, folder: location.folder.clone() });
        }
        let mut names = ["TemplateURL", "TemplateId"]
            .into_iter()
            .filter_map(|key| Some((key, resource.properties.get(key)?)));
        let (key, given) = names.find(|(_, given)| !given.is_nothing()).ok_or("it has no template")?;
        let name = name_of(given, key, env)?;
        let file = name.strip_prefix("file://").unwrap_or(&name);
        let child = match (Self::of_mapped(&name, given.span, options), &location.folder) {
            (Some(child), _) => child,
            (None, Some(folder)) if key == "TemplateURL" && !file.contains("://") => {
                let file = path::within(folder, file, options.parent_folders)
                    .ok_or("its template is outside the project")?;
                Self::of_file(file.clone(), &(location.read)(&file)?, given.span)
            }
            _ => {
                return Err(format!(
                    "its template is not a local file; save it, and pass --template with its `{key}`"
                ));
            }
        };
        report_fixed(given, env, diagnostics);
        Ok(child)
    }

    /// AOS stores a template under an id. The user saves it in a file of that name.
    pub fn of_aos(
        resource: &Resource,
        env: &Env,
        location: &ModuleLocation<'_>,
        options: &Options,
        diagnostics: &mut Diagnostics,
    ) -> Result<Self, String> {
        let given = resource.properties.get("templateId").ok_or("it has no `templateId`")?;
        let id = name_of(given, "templateId", env)?;
        let beside = || {
            let stem = location.folder.as_ref().and_then(|folder| path::within(folder, &id, 0));
            let stem = stem.ok_or("its `templateId` cannot name a file beside the input")?;
            let mut files =
                ["yaml", "yml", "json"].into_iter().map(|extension| format!("{stem}.{extension}"));
            files
                .find_map(|file| Some(Self::of_file(file.clone(), &(location.read)(&file).ok()?, given.span)))
                .ok_or_else(|| {
                    format!("its template is stored in AOS; save it beside the input as {stem}.yaml")
                })
        };
        let child = Self::of_mapped(&id, given.span, options).map_or_else(beside, Ok)?;
        report_fixed(given, env, diagnostics);
        Ok(child)
    }
}

/// The name of a template, as the defaults decide it.
fn name_of(given: &Expr, key: &str, env: &Env) -> Result<String, String> {
    let name =
        env.eval_with_defaults(given).filter(|_| !env.is_secret(given)).and_then(|name| name.to_text());
    name.ok_or_else(|| format!("its `{key}` has no value yet; give its input one with --param"))
}

fn report_fixed(name: &Expr, env: &Env, diagnostics: &mut Diagnostics) {
    for input in env.parameters_in(name) {
        let message =
            format!("`{}` names a nested template, so its value is fixed here", env.parameter(input).name);
        diagnostics.add(Code::FixedParameter, name.span, message).help("choose the value with --param");
    }
}
