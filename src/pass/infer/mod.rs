//! What can be told about a value without evaluating it: its type, when it is known, and which
//! values it can take.

mod demand;
mod functions;

pub use demand::{argument_type, type_inputs};
pub use functions::result_type as function_type;

use super::Env;

use crate::ir::{Binding, Comprehension, Context, Expr, Kind, Limit, Op, Reference, Shape, Type, reachable};
use crate::value::{Value, slice_bounds};

/// When a value becomes known. Only what is known by the plan may decide a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Known {
    Conversion,
    Plan,
    Apply,
}

impl Env {
    pub fn ty(&self, expr: &Expr) -> Type {
        match &expr.kind {
            Kind::Scalar(value) => Type::of_scalar(value),
            Kind::Absent => Type::NULL,
            Kind::List(items) => Type::list(Type::union_of(items.iter().map(|item| self.present_type(item)))),
            Kind::Map(entries) => match expr.as_fixed_map() {
                Some(entries) => Type::record(
                    entries
                        .iter()
                        .filter_map(|(key, value)| Some((key.as_scalar()?.to_text()?, self.ty(value)))),
                ),
                None => Type::map(Type::union_of(entries.iter().map(|(_, value)| self.present_type(value)))),
            },
            Kind::Parameter(id) => self.parameter(*id).value_type(),
            Kind::Local(id) => {
                let cached = self.local_types.borrow().get(id).cloned();
                cached.unwrap_or_else(|| {
                    let ty = self.ty(&self.locals[id]);
                    self.local_types.borrow_mut().insert(*id, ty.clone());
                    ty
                })
            }
            Kind::Attribute(reference) => self.attribute_type(reference),
            Kind::Context(_) => Type::STRING,
            Kind::CopyIndex => Type::INTEGER,
            Kind::Call(op, args) => self.result_type(*op, args),
            Kind::For(each) => {
                self.enter(each);
                let body = self.ty(&each.body);
                if each.key.is_some() { Type::map(body) } else { Type::list(body) }
            }
            Kind::Item(binding) => self.collections.borrow().get(binding).map_or(Type::ANY, Type::element),
            Kind::Key(binding) => match self.collections.borrow().get(binding) {
                Some(collection) if collection.is_list() => Type::INTEGER,
                Some(collection) if collection.is_map() => Type::STRING,
                _ => Type::ANY,
            },
            Kind::Hole(hole) => hole.ty.clone(),
            Kind::Verbatim(verbatim) => self.ty(&verbatim.meaning),
        }
    }

    /// Gives the item and key of a comprehension their types. Call it before asking about its parts.
    pub fn enter(&self, each: &Comprehension) {
        self.range_over(each.binding, self.ty(&each.over));
    }

    pub fn range_over(&self, binding: Binding, collection: Type) {
        self.collections.borrow_mut().insert(binding, collection);
    }

    /// The type of a list item or map member that is there at all.
    fn present_type(&self, expr: &Expr) -> Type {
        match &expr.kind {
            Kind::Absent => Type::NEVER,
            Kind::Call(Op::If, args) if expr.may_be_absent() => {
                self.present_type(&args[1]).union(&self.present_type(&args[2]))
            }
            _ => self.ty(expr),
        }
    }

    fn attribute_type(&self, reference: &Reference) -> Type {
        let resource = self.resource(reference.resource);
        let field = resource.schema().and_then(|schema| schema.attribute(&reference.attribute));
        let one = field.map_or(Type::ANY, |field| field.ty());
        match (&resource.count, &reference.copy) {
            (Some(_), None) => Type::list(one),
            _ => one.nullable_if(resource.condition.is_some() && !reference.is_guarded),
        }
    }

    fn result_type(&self, op: Op, args: &[Expr]) -> Type {
        use Op::*;
        let arg = |position: usize| self.ty(&args[position]);
        let all = || Type::union_of(args.iter().map(|arg| self.ty(arg)));
        if op.passes_null() {
            let subject = arg(0);
            let result = match op {
                ToNumber if subject.is_number() => subject.clone(),
                ToNumber => Type::NUMBER,
                ToBool => Type::BOOL,
                ToList if subject.is_list() => subject.clone(),
                ToList if subject.is_any() => Type::list(Type::ANY),
                ToList => Type::list(subject.clone().non_null()),
                JsonDecode if subject.is_string() || subject.is_any() => Type::ANY,
                JsonDecode | Slice => subject.clone(),
                Split => Type::list(Type::STRING),
                Length => Type::INTEGER,
                Min | Max => {
                    let is_filled = args[0].as_fixed_list().is_some_and(|items| !items.is_empty());
                    let item = subject.element();
                    let nullable = item.nullable || !is_filled;
                    if item.is_number() { item } else { Type::NUMBER }.nullable_if(nullable)
                }
                _ => Type::STRING,
            };
            return result.nullable_if(subject.nullable);
        }
        match op {
            If => arg(1).union(&arg(2)),
            Coalesce => arg(0).non_null().union(&arg(1)),
            Not | And | Or | Equals | Less | LessOrEqual | IsMap | IsString => Type::BOOL,
            Matches | MatchesWhole | Has | Contains => Type::BOOL,
            Index => member_type(&arg(0), &args[1]),
            Lookup => {
                let collection = arg(0);
                let is_slice = args[1].as_str().and_then(slice_bounds).is_some() && !collection.is_map();
                if is_slice { collection } else { member_type(&collection, &args[1]) }.union(&arg(2))
            }
            IndexOf => Type::INTEGER.nullable_if(true),
            Append => Type::list(Type::union_of(args.iter().map(|list| self.ty(list).element()))),
            Flatten => Type::list(arg(0).element().element()),
            Merge | DeepMerge => Type::map(Type::union_of(args.iter().map(|map| self.ty(map).element()))),
            Range => Type::list(Type::INTEGER),
            Let => arg(0).element(),
            Only => arg(0).element().nullable_if(true),
            Plus => match all() {
                maps if maps.is_map() => Type::map(maps.element()).nullable_if(maps.nullable),
                other => other,
            },
            Add | Subtract | Multiply | Quotient | Modulo if all().shape == Shape::Integer => Type::INTEGER,
            Round if args[1].as_integer() == Some(0) => Type::INTEGER,
            Add | Subtract | Multiply | Quotient | Modulo | Divide | Round => Type::NUMBER,
            Sum => Some(arg(0).element().non_null()).filter(|item| !item.is_map()).unwrap_or(Type::ANY),
            Floor => Type::INTEGER,
            Subnets | Zones => Type::list(Type::STRING),
            Sort | Compact => Type::list(Type::STRING),
            Reverse | Sensitive => arg(0),
            StackOutput => Type::ANY,
            Try => all(),
            Can => Type::BOOL,
            Function(function) | Spread(function) => {
                let mut types: Vec<_> = args.iter().map(|arg| self.ty(arg)).collect();
                if let (Spread(_), Some(last)) = (op, types.last_mut()) {
                    *last = last.element();
                }
                functions::result_type(function, &types)
            }
            Blocks => Type::list(Type::ANY),
            _ => Type::STRING,
        }
    }

    pub fn known(&self, expr: &Expr) -> Known {
        let mut latest = Known::Conversion;
        let mut queries_in = |exprs: &[Expr]| {
            let mut queries = Vec::new();
            let mut visit = |node: &Expr| {
                latest = latest.max(match &node.kind {
                    Kind::Attribute(reference) if self.resource(reference.resource).query.is_some() => {
                        queries.push(reference.resource);
                        Known::Plan
                    }
                    Kind::Attribute(_) | Kind::Context(Context::StackId) | Kind::Call(Op::FormatTime, _) => {
                        Known::Apply
                    }
                    Kind::Parameter(_) | Kind::Context(_) | Kind::CopyIndex | Kind::Hole(_) => Known::Plan,
                    Kind::Call(Op::Function(function), _) if function.is_random() => Known::Apply,
                    Kind::Call(op, _) if op.is_lookup() => Known::Plan,
                    _ => Known::Conversion,
                });
            };
            exprs.iter().for_each(|expr| self.walk_deep(expr, &mut visit));
            queries
        };
        // A data source is read as soon as its own arguments are known.
        let arguments = |id| self.resource(id).query.as_deref().unwrap_or_default();
        reachable(queries_in(std::slice::from_ref(expr)), |id| queries_in(arguments(id))).for_each(drop);
        latest
    }

    /// Whether the value derives from a secret input, if only through a condition.
    pub fn is_secret(&self, expr: &Expr) -> bool {
        self.any_deep(expr, |node| match &node.kind {
            Kind::Parameter(id) => self.parameter(*id).is_secret,
            Kind::Hole(hole) => hole.is_secret,
            Kind::Call(op, _) => *op == Op::Sensitive,
            _ => false,
        })
    }

    /// The condition under which a text is neither null nor blank, in terms that a count can use.
    pub fn is_given(&self, text: &Expr) -> Expr {
        let given = self.resolve(text).clone().map_branches(&mut |branch| {
            let is_filled = |value: &Value| !value.is_null() && value.as_str() != Some("");
            let is_never_blank =
                |text: &Expr| self.possible_values(text).is_some_and(|all| all.iter().all(is_filled));
            let pieces = branch.as_call(Op::Concat).unwrap_or(std::slice::from_ref(&branch));
            let is_certain = pieces.iter().any(is_never_blank);
            match is_certain || self.known(&branch) == Known::Apply || self.varies_by_copy(&branch) {
                true => branch.constant(true),
                false if matches!(self.ty(&branch).shape, Shape::Bool | Shape::Integer | Shape::Number) => {
                    branch.is_not_null()
                }
                false => branch.or_value("").equals("").not(),
            }
        });
        self.simplify(given)
    }

    /// Every value that a scalar can take, if constraints, conditions and mappings leave only a few.
    pub fn possible_values(&self, expr: &Expr) -> Option<Vec<Value>> {
        let expr = self.resolve(expr);
        match &expr.kind {
            Kind::Parameter(id) => {
                let parameter = self.parameter(*id);
                let allowed = parameter.constraints.iter().find_map(|constraint| match &constraint.limit {
                    Limit::OneOf(values) => {
                        Some(values.iter().filter_map(|value| parameter.accept(value)).collect())
                    }
                    _ => None,
                });
                let ty = parameter.value_type();
                let booleans = (ty.shape == Shape::Bool).then(|| vec![true.into(), false.into()]);
                let mut values: Vec<Value> = allowed.or(booleans).filter(|_| ty.is_scalar())?;
                values.extend(ty.nullable.then_some(Value::Null));
                Some(values)
            }
            Kind::Call(Op::If, args) => {
                Some([self.possible_values(&args[1])?, self.possible_values(&args[2])?].concat())
            }
            Kind::Call(Op::Coalesce, args) => {
                let given = self.possible_values(&args[0])?.into_iter().filter(|value| !value.is_null());
                Some(given.chain(self.possible_values(&args[1])?).collect())
            }
            Kind::Call(Op::Index, args) => {
                let key = args[1].as_scalar().and_then(Value::to_text);
                let mut cells = Vec::new();
                for collection in self.possible_values(&args[0])? {
                    match (collection, &key) {
                        (Value::Map(mut members), Some(key)) => cells.extend(members.swap_remove(key)),
                        (Value::Map(members), None) => cells.extend(members.into_values()),
                        (Value::List(items), None) => cells.extend(items),
                        _ => return None,
                    }
                }
                Some(cells)
            }
            Kind::Call(op, args) if op.is_conversion() => self
                .possible_values(&args[0])?
                .into_iter()
                .map(|value| op.compute_bounded(&[value]).ok())
                .collect(),
            _ => expr.to_value().map(|value| vec![value]),
        }
    }
}

fn member_type(collection: &Type, key: &Expr) -> Type {
    match (&collection.shape, key.as_scalar().and_then(Value::as_text)) {
        (Shape::Record(members), Some(key)) => members.get(&*key).cloned().unwrap_or(Type::NEVER),
        _ => collection.element(),
    }
}
