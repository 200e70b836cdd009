//! YAML tags that abbreviate no function. Most are text that lacks its quotes, such as a password.

use super::findings::Findings;
use crate::collections::IndexMap;
use crate::front;
use crate::report::{Code, Diagnostic, Diagnostics, closest};
use crate::route::Dialect;
use crate::source::{Document, slips};

/// The frontend's `diagnostics`, with an error for each such tag. Where the frontend has reported the tag
/// as an unknown function, that error gets a message that does not quote the text.
pub fn report_unknown_tags(
    document: &Document,
    dialect: Option<Dialect>,
    diagnostics: Diagnostics,
) -> Findings {
    // AOS has no short forms.
    let functions = || front::ros_function_names().filter(|_| dialect != Some(Dialect::Tosca));
    let (mut errors, mut findings) = (IndexMap::default(), Findings::default());
    let tags = document.tags.iter().map(|tag| (tag.span, tag.function.as_deref().unwrap_or_default()));
    for (span, name) in tags.filter(|(_, name)| !functions().any(|known| known == *name)) {
        let message = format!("no function has this `!` tag; {}", slips::QUOTE_IT);
        let mut error = Diagnostic::new(Code::UnknownFunction, span, message);
        match closest(name, functions()).or_else(|| closest(name.strip_prefix("Fn::")?, functions())) {
            Some(near) => _ = error.help(format!("did you mean `{near}`?")),
            None => _ = findings.secrets.spans.insert(span),
        }
        errors.insert(span, error);
    }
    let unquoted = |found: Diagnostic| {
        let call = (found.code == Code::UnknownFunction).then(|| document.map.ancestry(found.span).nth(1));
        match call.flatten().and_then(|call| errors.swap_remove(&call)) {
            Some(error) => Diagnostic { span: found.span, ..error },
            None => found,
        }
    };
    findings.diagnostics.append(diagnostics.into_iter().map(unquoted));
    findings.diagnostics.append(errors.into_values());
    findings
}
