//! Finds the fields of a concept that its writer did not take.
//!
//! A writer takes each field that it writes out of the concept, and need not mention the others.
//! Whatever still holds a value afterwards is reported as lost.

use crate::ir::Expr;
use crate::map::engine::unused_inputs::is_off;
use crate::pass::Env;
use crate::source::Span;
use crate::value::Value;

/// A part of the model that can tell which values it still holds. [`fields!`] implements it for a struct.
pub trait ModelPart {
    /// `what` names this part in a message, as in "a host name".
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>);
}

pub struct Leftover {
    /// Completes "... cannot be written".
    pub what: &'static str,
    pub span: Span,
    /// The condition under which it asks for nothing.
    pub is_off: Option<Expr>,
}

/// The values that are left in one concept.
pub struct Unwritten<'a> {
    env: &'a Env,
    /// For a field that has no span of its own.
    span: Span,
    found: Vec<Leftover>,
    /// The value of the current field that asks for nothing.
    neutral: Option<Value>,
}

impl<'a> Unwritten<'a> {
    pub fn within(concept: &(impl ModelPart + ?Sized), span: Span, env: &'a Env) -> Vec<Leftover> {
        let mut unwritten = Self { env, span, found: Vec::new(), neutral: None };
        concept.find_unwritten("", &mut unwritten);
        unwritten.found
    }

    pub fn field(&mut self, field: &dyn ModelPart, what: &'static str, neutral: Option<Value>) {
        self.neutral = neutral;
        field.find_unwritten(what, self);
    }

    pub fn add(&mut self, what: &'static str, span: Span) {
        self.found.push(Leftover { what, span, is_off: None });
    }
}

/// Implements [`ModelPart`] for a struct. Each of its fields must be listed, in one of four ways:
///
/// ```text
/// fields!(Volume {
///     labels,                                   // a struct that names its own fields
///     zone: "a zone",                           // completes "... cannot be written for AOS"
///     is_shared: "sharing a disk" unless false, // with the value that every writer implies
/// } except { subnet });                         // worked out by a pass: nothing is lost without it
/// ```
macro_rules! fields {
    ($concept:ident { $($field:ident $(: $what:literal $(unless $neutral:expr)?)?),* $(,)? }
        $(except { $($hint:ident),* $(,)? })?) => {
        impl $crate::map::model::ModelPart for $concept {
            fn find_unwritten(&self, _what: &'static str, _unwritten: &mut $crate::map::model::Unwritten<'_>) {
                let Self { $($field,)* $($($hint: _,)*)? } = self;
                $(_unwritten.field($field, [$($what,)? _what][0], None $($(.or(Some($neutral.into())))?)?);)*
            }
        }
    };
}
pub(crate) use fields;

impl ModelPart for Expr {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        let is_neutral = unwritten.neutral.is_some() && unwritten.env.constant(self) == unwritten.neutral;
        if !self.is_nothing() && !is_neutral {
            let is_off = Some(is_off(self, unwritten.neutral.as_ref(), unwritten.env));
            unwritten.found.push(Leftover { what, span: self.span, is_off });
        }
    }
}

/// A switch that is on.
impl ModelPart for bool {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        if *self {
            unwritten.add(what, unwritten.span);
        }
    }
}

impl<T: ModelPart> ModelPart for Option<T> {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        self.iter().for_each(|value| value.find_unwritten(what, unwritten));
    }
}

impl<T: ModelPart> ModelPart for Vec<T> {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        self.iter().for_each(|item| item.find_unwritten(what, unwritten));
    }
}

impl<T: ModelPart, const N: usize> ModelPart for [T; N] {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        self.iter().for_each(|item| item.find_unwritten(what, unwritten));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ir::Stack;
    use crate::route::Vocabulary;

    struct Disk {
        size: Option<Expr>,
        is_shared: Expr,
    }

    struct Server {
        name: Option<Expr>,
        disks: Vec<Disk>,
        zone: Option<Expr>,
    }

    fields!(Disk { size: "a size", is_shared: "sharing" unless false });
    fields!(Server { name: "a name", disks } except { zone });

    fn left_in(server: &Server) -> Vec<&'static str> {
        let env = Env::new(&Stack::new(Vocabulary::Ros));
        Unwritten::within(server, Span::ROOT, &env).into_iter().map(|left| left.what).collect()
    }

    #[test]
    fn what_is_not_taken_is_found_unless_it_is_neutral_or_a_hint() {
        let value = |value: Value| Expr::literal(value, Span::ROOT);
        let disk =
            |is_shared: bool| Disk { size: Some(value(40.into())), is_shared: value(is_shared.into()) };
        let (name, zone) = (Some(value("web".into())), Some(value("a".into())));
        let mut server = Server { name, disks: vec![disk(false), disk(true)], zone };
        assert_eq!(left_in(&server), ["a name", "a size", "a size", "sharing"]);

        server.name.take();
        server.disks[0].size.take();
        server.disks.pop();
        assert!(left_in(&server).is_empty() && server.zone.is_some());
    }
}
