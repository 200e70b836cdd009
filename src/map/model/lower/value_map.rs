//! Applies the user's `--map` file, which overrides every other choice, and records choices for `--emit-map`.

use super::LowerContext;
use super::inputs::Wanted;
use crate::ir::{Expr, Kind};
use crate::source::Span;
use crate::user_file::value_map::Section;
use crate::value::Value;

impl Wanted {
    fn section(&self) -> Section {
        match self.noun.as_str() {
            "instance type" => Section::Types,
            "image id" => Section::Images,
            "zone" => Section::Zones,
            "key pair name" | "public IP address" => Section::Ids,
            noun if noun.ends_with(" id") => Section::Ids,
            noun => Section::Other(noun.to_owned()),
        }
    }
}

impl LowerContext<'_, '_> {
    /// The constant in the source, or the parameter's default, as text. A list gives one text for each item.
    pub fn source_values(&self, written: &Expr) -> Vec<String> {
        let value = match written.kind {
            _ if self.cx.env.is_secret(written) => None,
            Kind::Parameter(id) => self.state.defaults.get(&id).cloned(),
            _ => self.cx.env.constant(written),
        };
        let items = value.iter().flat_map(|value| value.as_list().unwrap_or(std::slice::from_ref(value)));
        items.filter_map(Value::to_text).filter(|text| !text.is_empty()).collect()
    }

    fn given(&mut self, key: &str, wanted: &Wanted) -> Option<Value> {
        self.cx.choices.given(&wanted.section(), key).map(Value::from)
    }

    /// `written` with the user's equivalent, if there is one.
    pub fn mapped(&mut self, written: &Expr, wanted: &Wanted) -> Option<Expr> {
        let keys = self.source_values(written);
        let mut values = keys.iter().map(|key| self.given(key, wanted)).collect::<Option<Vec<_>>>()?;
        let value = if self.cx.env.ty(written).is_list() && !values.is_empty() {
            values.into()
        } else {
            values.pop()?
        };
        let Kind::Parameter(id) = written.kind else { return Some(written.constant(value)) };
        self.redeclare(id, written, wanted, Some(value), "");
        Some(written.clone())
    }

    /// The span of the parameter's declaration if `written` is a parameter, and otherwise its own.
    pub fn declaration_of(&self, written: &Expr) -> Span {
        if let Kind::Parameter(id) = written.kind { self.cx.env.parameter(id).span } else { written.span }
    }

    /// Records for `--emit-map` what `written` became. Without a `value`, it is left for the user to fill in.
    pub fn list_choice(&mut self, written: &Expr, wanted: &Wanted, value: Option<&Value>, remark: &str) {
        for key in self.source_values(written) {
            self.cx.choices.chose(wanted.section(), &key, value.and_then(Value::to_text), remark);
            self.cx.choices.covers(self.declaration_of(written));
        }
    }
}
