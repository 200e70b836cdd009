//! YAML tags that abbreviate no function. Most are text that lacks its quotes, such as a password.

use super::Run;
use crate::collections::HashMap;
use crate::front;
use crate::report::{Code, Diagnostic, closest};
use crate::route::Dialect;
use crate::source::{Span, slips};

impl Run<'_> {
    /// Reports each such tag without quoting it, in place of the unknown function that a frontend saw.
    pub fn refuse_unknown_tags(&mut self) {
        // AOS has no short forms.
        let functions = || front::ros_function_names().filter(|_| self.dialect != Some(Dialect::Tosca));
        let tags =
            self.document.tags.iter().map(|tag| (tag.span, tag.function.as_deref().unwrap_or_default()));
        let unknown: Vec<_> = tags.filter(|(_, name)| !functions().any(|known| known == *name)).collect();
        if unknown.is_empty() {
            return;
        }
        let calls = self.diagnostics.since(0).iter_mut().filter(|found| found.code == Code::UnknownFunction);
        let mut calls: HashMap<Span, _> =
            calls.filter_map(|found| Some((self.document.map.ancestry(found.span).nth(1)?, found))).collect();
        let mut others = Vec::new();
        for (span, name) in unknown {
            let message = format!("no function has this `!` tag; {}", slips::QUOTE_IT);
            let mut finding = Diagnostic::new(Code::UnknownFunction, span, message);
            match closest(name, functions()).or_else(|| closest(name.strip_prefix("Fn::")?, functions())) {
                Some(near) => _ = finding.help(format!("did you mean `{near}`?")),
                None => _ = self.secrets.spans.insert(span),
            }
            match calls.remove(&span) {
                Some(call) => *call = Diagnostic { span: call.span, ..finding },
                None => others.push(finding),
            }
        }
        others.into_iter().for_each(|finding| _ = self.diagnostics.push(finding));
    }
}
