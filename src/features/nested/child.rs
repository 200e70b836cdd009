//! Finds the template of a nested stack.

use super::{ModuleLocation, path};
use crate::compile::Findings;
use crate::ir::{Expr, Resource};
use crate::pass::Env;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::source::{self, Document, SourceMap, Span};

/// A nested template.
pub struct Child {
    pub document: Document,
    pub inclusion: Inclusion,
    /// The folder from which it names further files.
    pub folder: String,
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
        let folder = path::folder_of(&file).to_owned();
        Self { document: source::load(content), inclusion: Inclusion::File(span, file), folder }
    }

    pub fn of_ros(
        resource: &Resource,
        parent: &Document,
        location: &ModuleLocation<'_>,
    ) -> Result<Self, String> {
        let declared = parent.root.as_ref().ok().and_then(|root| root.get("Resources")?.get(&resource.name));
        let property = |name| declared?.get("Properties")?.get(name).filter(|node| !node.is_null());
        let is_written = |name: &str| resource.properties.get(name).is_some_and(Expr::is_literal);
        let child = |document, inclusion| Self { document, inclusion, folder: location.folder.clone() };
        match (property("TemplateBody"), property("TemplateURL")) {
            (Some(body), _) if is_written("TemplateBody") => Ok(match body.as_str() {
                Some(text) => child(source::load(text.as_bytes()), Inclusion::Text(body.span)),
                None => child(parent.part(body), Inclusion::Inline(body.span)),
            }),
            (None, Some(url)) if let Some(address) = url.as_str() => {
                let file = address.strip_prefix("file://").unwrap_or(address);
                if file.contains("://") {
                    return Err("its template is not a local file; download it, and give its path".into());
                }
                let file = path::within(&location.folder, file)
                    .ok_or("its template is outside the folder of the input")?;
                Ok(Self::of_file(file.clone(), &(location.read)(&file)?, url.span))
            }
            _ => Err("its template is computed, or stored in ROS".into()),
        }
    }

    /// AOS stores a template under an id. The user saves it in a file of that name.
    pub fn of_aos(
        resource: &Resource,
        env: &Env,
        location: &ModuleLocation<'_>,
        diagnostics: &mut Diagnostics,
    ) -> Result<Self, String> {
        let given = resource.properties.get("templateId").ok_or("it has no `templateId`")?;
        let id = env.eval_with_defaults(given).filter(|_| !env.is_secret(given)).and_then(|id| id.to_text());
        let id = id.ok_or("its `templateId` has no value yet; give its input one with --param")?;
        let stem = path::within(&location.folder, &id)
            .ok_or("its `templateId` cannot name a file beside the input")?;
        let mut files = ["yaml", "yml", "json"].into_iter().map(|extension| format!("{stem}.{extension}"));
        let child = files
            .find_map(|file| Some(Self::of_file(file.clone(), &(location.read)(&file).ok()?, given.span)))
            .ok_or_else(|| {
                format!("its template is stored in AOS; save it beside the input as {stem}.yaml")
            })?;
        for input in env.parameters_in(given) {
            let message = format!(
                "`{}` names a nested template, so its value is fixed here",
                env.parameter(input).name
            );
            diagnostics.add(Code::FixedParameter, given.span, message).help("choose the value with --param");
        }
        Ok(child)
    }
}
