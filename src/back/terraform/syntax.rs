//! Constructors for HCL expressions, which put in the parentheses and spaces that `terraform fmt` wants.

use hcl::edit::expr::{
    Array, BinaryOp, BinaryOperator, Conditional, Expression, ForCond, ForExpr, ForIntro, FuncArgs, FuncCall,
    Object, ObjectKey, ObjectValue, ObjectValueTerminator, Parenthesis, Splat, Traversal, TraversalOperator,
    UnaryOp, UnaryOperator,
};
use hcl::edit::{Decorate, Decorated, Ident};

pub fn ident(name: &str) -> Ident {
    if is_identifier(name) { Ident::new_unchecked(name) } else { Ident::new_sanitized(name) }
}

pub fn is_identifier(text: &str) -> bool {
    is_ascii_name(text.as_bytes())
}

fn is_ascii_name(name: &[u8]) -> bool {
    name.first().is_some_and(|first| first.is_ascii_alphabetic() || *first == b'_')
        && name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte))
}

/// A dotted name such as `var.zone`.
pub fn path(dotted: &str) -> Expression {
    // Nothing looks into a name, and one leaf is much cheaper than its steps.
    let is_valid = dotted.as_bytes().split(|byte| *byte == b'.').all(is_ascii_name);
    match is_valid {
        true => printed(dotted),
        false => printed(dotted.split('.').map(|step| ident(step).to_string()).collect::<Vec<_>>().join(".")),
    }
}

pub fn member(root: &str, name: &str) -> Expression {
    path(&[root, ".", name].concat())
}

/// Source text that has been printed already, as a leaf.
pub fn printed(text: impl AsRef<str>) -> Expression {
    Ident::new_unchecked(text.as_ref()).into()
}

pub fn call(name: &str, args: impl IntoIterator<Item = Expression>) -> Expression {
    FuncCall::new(ident(name), args.into_iter().collect::<FuncArgs>()).into()
}

/// A call whose last argument is a list that is spread over the remaining parameters.
pub fn spread(name: &str, args: impl IntoIterator<Item = Expression>) -> Expression {
    let mut args: FuncArgs = args.into_iter().collect();
    args.set_expand_final(true);
    FuncCall::new(ident(name), args).into()
}

pub fn tuple(items: impl IntoIterator<Item = Expression>) -> Expression {
    items.into_iter().collect::<Array>().into()
}

pub fn object(members: impl IntoIterator<Item = (Expression, Expression)>) -> Expression {
    let mut object = Object::new();
    for (key, value) in members {
        let mut key = match key {
            Expression::String(name) if is_identifier(&name) => ObjectKey::Ident(ident(&name).into()),
            Expression::String(_) | Expression::StringTemplate(_) => ObjectKey::Expression(key),
            Expression::Variable(ref text) if text.starts_with('"') => ObjectKey::Expression(key),
            computed => ObjectKey::Expression(parenthesized(computed)),
        };
        key.decor_mut().set_prefix(" ");
        let mut value = ObjectValue::new(value);
        value.set_terminator(ObjectValueTerminator::Comma);
        object.insert(key, value);
    }
    if let Some((_, last)) = object.iter_mut().last() {
        last.set_terminator(ObjectValueTerminator::None);
        object.set_trailing(" ");
    }
    object.into()
}

fn traverse(owner: Expression, operator: TraversalOperator) -> Expression {
    let is_splat = |step: &Decorated<TraversalOperator>| matches!(**step, TraversalOperator::FullSplat(_));
    match owner {
        // What follows a splat and its attribute would apply to each item, not to the list.
        Expression::Traversal(traversal) if traversal.operators.iter().rev().skip(1).any(is_splat) => {
            Traversal::new(parenthesized((*traversal).into()), vec![operator.into()]).into()
        }
        Expression::Traversal(mut traversal) => {
            traversal.operators.push(operator.into());
            (*traversal).into()
        }
        other => Traversal::new(operand(other, u8::MAX), vec![operator.into()]).into(),
    }
}

pub fn index(collection: Expression, key: Expression) -> Expression {
    match key {
        Expression::String(name) if is_identifier(&name) => {
            traverse(collection, TraversalOperator::GetAttr(ident(&name).into()))
        }
        key => subscript(collection, key),
    }
}

/// Always in brackets, as Terraform requires of the key of a resource's instance.
pub fn subscript(collection: Expression, key: Expression) -> Expression {
    traverse(collection, TraversalOperator::Index(key))
}

pub fn splat(list: Expression) -> Expression {
    traverse(list, TraversalOperator::FullSplat(Splat.into()))
}

pub fn parenthesized(inner: Expression) -> Expression {
    Parenthesis::new(inner).into()
}

/// Higher binds tighter.
fn precedence(operator: BinaryOperator) -> u8 {
    use BinaryOperator::*;
    match operator {
        Or => 1,
        And => 2,
        Eq | NotEq => 3,
        Less | LessEq | Greater | GreaterEq => 4,
        Plus | Minus => 5,
        Mul | Div | Mod => 6,
    }
}

fn operand(expr: Expression, least: u8) -> Expression {
    let binds = match &expr {
        Expression::Conditional(_) => 0,
        Expression::BinaryOp(binary) => precedence(*binary.operator),
        Expression::UnaryOp(_) => 7,
        _ => u8::MAX,
    };
    if binds < least { parenthesized(expr) } else { expr }
}

pub fn binary(left: Expression, operator: BinaryOperator, right: Expression) -> Expression {
    let level = precedence(operator);
    // `a == b == c` is legal, but nobody reads it with ease.
    let left_level = if matches!(level, 3 | 4) { 5 } else { level };
    BinaryOp::new(operand(left, left_level), operator, operand(right, left_level.max(level + 1))).into()
}

pub fn not(test: Expression) -> Expression {
    match test {
        Expression::BinaryOp(binary) if *binary.operator == BinaryOperator::Eq => {
            BinaryOp::new(binary.lhs_expr, BinaryOperator::NotEq, binary.rhs_expr).into()
        }
        other => UnaryOp::new(UnaryOperator::Not, operand(other, 7)).into(),
    }
}

pub fn conditional(test: Expression, then: Expression, otherwise: Expression) -> Expression {
    match test {
        Expression::UnaryOp(negation)
            if *negation.operator == UnaryOperator::Not && !negation.expr.is_parenthesis() =>
        {
            conditional(negation.expr, otherwise, then)
        }
        test => Conditional::new(operand(test, 1), operand(then, 1), operand(otherwise, 1)).into(),
    }
}

/// `[for key, item in over : body if filter]`, or with a `name` the form in braces.
pub struct Comprehension {
    pub key: Option<Ident>,
    pub item: Ident,
    pub over: Expression,
    pub name: Option<Expression>,
    pub body: Expression,
    pub filter: Option<Expression>,
    /// Whether the values of equal names are gathered in a list.
    pub groups: bool,
}

impl Comprehension {
    pub fn of(item: &str, over: Expression, body: Expression) -> Self {
        Self { key: None, item: ident(item), over, name: None, body, filter: None, groups: false }
    }
}

impl From<Comprehension> for Expression {
    fn from(Comprehension { key, item, over, name, body, filter, groups }: Comprehension) -> Self {
        let mut intro = ForIntro::new(item, after_keyword(operand(over, 1), &['(']));
        intro.value_var.decor_mut().set_suffix(" ");
        intro.key_var = key.map(Into::into);
        let mut each = ForExpr::new(intro, body);
        each.cond = filter.map(|filter| ForCond::new(after_keyword(filter, &['(', '['])));
        if name.is_some() {
            each.intro.decor_mut().set_prefix(" ");
            match &mut each.cond {
                Some(filter) => filter.decor_mut().set_suffix(" "),
                None if groups => {}
                None => each.value_expr.decor_mut().set_suffix(" "),
            }
        }
        (each.key_expr, each.grouping) = (name, groups);
        each.into()
    }
}

/// `terraform fmt` takes a keyword before a bracket for a call or an index, and closes the gap.
fn after_keyword(mut expr: Expression, brackets: &[char]) -> Expression {
    if expr.to_string().starts_with(brackets) {
        expr.decor_mut().set_prefix("");
    }
    expr
}
