//! The cloud-specific values of a migration, such as sizes and zones: those in the user's value map, and
//! those that stackshift chooses.

use crate::collections::HashSet;
use crate::ir::{Expr, Kind, Stack};
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::route::Cloud;
use crate::source::Span;
use crate::user_file::value_map::{Section, ValueMap};

/// Looks values up in the user's value map, and records each choice for the map that is written with the
/// result.
#[derive(Default)]
pub struct Choices {
    given: ValueMap,
    /// The map for the user to edit: every choice so far, and every value that is still missing.
    pub starter: ValueMap,
    /// The source spans of the values that `starter` lists.
    listed: HashSet<Span>,
    pub looked_up: Vec<LookUp>,
    /// The region of the target for the one that the source's zones are in.
    pub region: Option<String>,
}

/// A cloud-specific value that Terraform looks up once for the whole stack.
pub struct LookUp {
    /// Where the source has the value, or declares its parameter.
    pub span: Span,
    /// As in "zone".
    pub noun: String,
    pub answer: Expr,
}

impl Choices {
    pub fn new(given: &ValueMap, from: Cloud, to: Cloud, diagnostics: &mut Diagnostics) -> Self {
        for (side, stated, actual) in [("from", given.from, from), ("to", given.to, to)] {
            if let Some(stated) = stated.filter(|stated| *stated != actual) {
                let message =
                    format!("the value map is for a move {side} {stated}, and this one is {side} {actual}");
                diagnostics.add(Code::BadParameter, Span::ROOT, message);
            }
        }
        let mut starter = ValueMap::default();
        (starter.from, starter.to) = (Some(from), Some(to));
        Self { given: given.clone(), starter, ..Self::default() }
    }

    /// The user's equivalent of `key`.
    pub fn given(&mut self, section: &Section, key: &str) -> Option<String> {
        let (key, value) = self.given.get(section, key)?;
        self.starter.note_given(section.clone(), key, value);
        Some(value.to_owned())
    }

    /// Records what `key` became. `value` is `None` if the user has to supply it.
    pub fn chose(&mut self, section: Section, key: &str, value: Option<String>, remark: &str) {
        self.starter.note(section, key, value, remark);
    }

    /// Records that `starter` lists the input declared at `span` by its value, so that it is not also listed
    /// by name.
    pub fn covers(&mut self, span: Span) {
        self.listed.insert(span);
    }

    /// Lowers to a note the finding of each hole for which the value map has an input.
    pub fn excuse_supplied_holes(&mut self, stack: &mut Stack) {
        // A default that is written out has the span of its resource, as has every value that is missing there.
        stack.resources.values().for_each(|resource| _ = self.listed.remove(&resource.span));
        for expr in stack.exprs_mut() {
            expr.rewrite(&mut |node| {
                if let Kind::Hole(hole) = &mut node.kind
                    && !hole.is_secret
                    && !self.listed.contains(&hole.reason.span)
                    && self.given.get(&Section::Inputs, &hole.name).is_some()
                {
                    let message = format!("the value map supplies `{}`", hole.name);
                    hole.reason = Diagnostic::new(Code::Equivalent, hole.reason.span, message);
                    hole.reason.help("it is the default of a new input of that name");
                }
            });
        }
    }

    /// Gives defaults from the value map to the new required inputs for the target's cloud, and lists them in
    /// `starter`.
    pub fn resolve_inputs(&mut self, stack: &mut Stack) {
        let open = stack.parameters.values_mut().filter(|input| input.is_for_target && !input.is_secret);
        for input in open
            .filter(|input| input.default.is_none() && !self.listed.contains(&input.span))
            .collect::<Vec<_>>()
        {
            match self.given(&Section::Inputs, &input.name) {
                Some(value) => {
                    input.default = Some(Expr::literal(
                        input.accept(&value.as_str().into()).unwrap_or(value.into()),
                        input.span,
                    ))
                }
                None => {
                    let what = input.description.as_ref().map_or("", |text| text.preferred());
                    self.starter.note(Section::Inputs, &input.name, None, &format!("open: {what}"));
                }
            }
        }
    }
}
