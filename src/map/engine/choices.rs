//! The values that a migration picks on the target's cloud: the user's, and a record of its own.

use crate::collections::HashSet;
use crate::ir::{Expr, Kind, Stack};
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::route::Cloud;
use crate::source::Span;
use crate::value_map::{Section, ValueMap};

#[derive(Default)]
pub struct Choices {
    given: ValueMap,
    /// Every choice that was made, and every one that is open.
    pub starter: ValueMap,
    /// Where the values are written that `starter` lists.
    listed: HashSet<Span>,
    /// The picks that a look-up answers for the whole stack, by where they are written.
    pub looked_up: Vec<(Span, Expr)>,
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

    pub fn chose(&mut self, section: Section, key: &str, value: Option<String>, remark: &str) {
        self.starter.note(section, key, value, remark);
    }

    /// Keeps the input that stands at `span` from being listed a second time, by its name.
    pub fn covers(&mut self, span: Span) {
        self.listed.insert(span);
    }

    /// Makes a note of the reason for each hole whose input [`Self::resolve_inputs`] will fill in.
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

    /// Fills in and lists the required inputs that take a value of the target's cloud, and stand for none of the source's.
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
