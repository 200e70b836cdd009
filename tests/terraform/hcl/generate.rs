//! Random Terraform expressions. Most are well typed, some only by Terraform's conversions.
//!
//! They leave out what `docs/reference/terraform-sources.md` lists as different: a negative zero, and types that
//! Terraform derives from the values of one run.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::compare::Inputs;

pub const VARIABLES: [(&str, &str); 13] = [
    ("text", "string"),
    ("other", "string"),
    ("optional", "string"),
    ("digits", "string"),
    ("small", "number"),
    ("natural", "number"),
    ("flag", "bool"),
    ("words", "list(string)"),
    ("numbers", "list(number)"),
    ("members", "set(string)"),
    ("labels", "map(string)"),
    ("server", "object({name = string, size = optional(number, 2), zone = optional(string)})"),
    ("rules", "list(object({name = string, port = number}))"),
];

const FRAGMENTS: [&str; 20] = [
    "a", "b", "web", "Db", "0", "12", "true", " ", "-", ",", "/", "\n", "\"", "\\", "${", "%", "中文", "é",
    "<&>", "$1",
];
const KEYS: [&str; 5] = ["a", "b", "web", "x y", "10"];

/// What an expression gives, each with its forms. In a form, a capital letter in angle brackets stands for an
/// expression of that kind, and `<K>` for a key.
const FORMS: [(char, &[&str]); 7] =
    [('S', STRING), ('N', NUMBER), ('B', BOOL), ('L', STRINGS), ('I', NUMBERS), ('E', SET), ('M', MAP)];

/// Each kind starts with this many forms that hold no other expression.
const LEAVES: usize = 4;

#[rustfmt::skip]
const STRING: &[&str] = &[
    "var.text", "var.other", "<T>", "var.server.name",
    "\"${<S>}-${<N>}\"", "\"${<B>}:${<S>}\"", "\"%{if <B>}x${<S>}%{else}y%{endif}\"",
    "\"%{for w in <L>}[${w}]%{endfor}\"", "\"%{for k, v in <M> ~} ${k}=${v} %{~ endfor}\"",
    "(<<-EOT\n    a ${<S>}\n      %{if <B>~}\n    b\n    %{endif~}\n    EOT\n)",
    "(<B> ? <S> : <S>)", "(<B> ? <N> : var.text)", "(<B> ? <T> : <B>)", "(var.optional != null ? var.optional : <S>)",
    "coalesce(var.optional, <S>, \"z\")", "coalesce(var.server.zone, <S>, <N>)",
    "upper(<S>)", "lower(<S>)", "title(<S>)", "trimspace(<S>)", "chomp(<S>)", "strrev(<S>)", "trim(<S>, \"a \")",
    "trimprefix(<S>, <T>)", "trimsuffix(<S>, <T>)", "substr(<S>, <N>, <N>)", "indent(2, <S>)", "basename(<S>)",
    "replace(<S>, <T>, <S>)", "replace(<S>, \"/([a-z]+)/\", \"<$1>\")", "try(regex(\"[a-z]+\", <S>), <S>)",
    "join(<T>, <L>)", "join(\",\", <E>)", "join(\"\", <I>, <L>)", "tostring(<N>)", "tostring(<B>)",
    "format(\"%s-%03d\", <S>, <N>)", "format(\"%v|%q|%5s\", <N>, <S>, <S>)", "format(\"%[2]s %.1[1]f\", <N>, <B>)",
    "base64encode(<S>)", "base64decode(base64encode(<S>))", "urlencode(<S>)", "sha1(<S>)",
    "jsonencode(<L>)", "jsonencode({ b = <N>, a = <M>, c = var.optional })", "jsondecode(jsonencode([<S>]))[0]",
    "element(<L>, var.natural)", "element(concat(<L>, [\"\"]), 0)", "(<L>)[0]", "try(<L>[var.natural], <S>)",
    "lookup(<M>, <K>, <S>)", "lookup(var.labels, <S>, <N>)", "try(<M>[<K>], <M>.a, \"none\")", "one(slice(<L>, 0, 1))",
    "try(var.rules[1].name, <S>)", "cidrsubnet(\"10.0.0.0/16\", 8, var.natural)", "cidrhost(\"10.1.0.0/24\", <N>)",
];

#[rustfmt::skip]
const NUMBER: &[&str] = &[
    "var.small", "var.natural", "<D>", "var.server.size",
    "(<N> + <N>)", "(<N> - <N>)", "(<N> * 3)", "(<N> / 4)", "(<N> % 3)", "(-(abs(<N>) + 1))", "(var.digits + <N>)",
    "(<B> ? <N> : <N>)", "length(<S>)", "length(<L>)", "length(<M>)", "length(<E>)", "length(var.rules)",
    "max(<N>, <N>)", "min(<N>, <I>...)", "abs(<N>)", "ceil(<N>)", "floor(<N>)", "pow(<N>, 2)", "sum(concat([0], <I>))",
    "tonumber(var.digits)", "try(tonumber(<S>), <N>)", "parseint(var.digits, 16)", "try(index(<L>, <S>), -1)",
    "element(<I>, var.natural)", "try(var.rules[0].port, <N>)", "lookup({ a = <N>, b = 2 }, <K>, 0)",
];

#[rustfmt::skip]
const BOOL: &[&str] = &[
    "var.flag", "true", "(var.optional == null)", "(var.text == \"\")",
    "(!<B>)", "(<B> && <B>)", "(<B> || <B>)", "(<B> ? <B> : <B>)", "(<N> < <N>)", "(<N> >= <N>)", "(var.digits > <N>)", "(var.server.zone == null)",
    "(<S> == <S>)", "(<N> != <N>)", "(<S> == <N>)", "(<B> == <N>)", "(<B> == \"true\")", "(var.optional != <S>)",
    "(var.words == [])", "(length(<L>) > 0)", "(toset(var.words) == var.members)", "(sort(<L>) == var.words)",
    "contains(<L>, <S>)", "contains(<I>, <N>)", "contains(<E>, <S>)", "contains(keys(<M>), <K>)",
    "startswith(<S>, <T>)", "endswith(<S>, <T>)", "strcontains(<S>, <T>)", "can(regex(\"^[a-z]+$\", <S>))",
    "can(<L>[1])", "can(<M>[<K>])", "can(tonumber(<S>))", "try(tobool(<S>), <B>)",
    "alltrue([for n in <I> : n > <N>])", "anytrue([<B>, <B>])", "(length(regexall(\"[0-9]\", <S>)) > 0)",
];

#[rustfmt::skip]
const STRINGS: &[&str] = &[
    "var.words", "var.rules[*].name", "[<T>, var.text]", "var.optional[*]",
    "[<S>, <S>]", "(<B> ? <L> : <L>)", "(<B> ? [<S>] : [])", "tolist([<S>, <N>, <B>])", "tolist(<E>)",
    "split(\",\", <S>)", "split(<T>, <S>)", "concat(<L>, <L>)", "compact(<L>)", "compact([var.optional, <S>])",
    "distinct(<L>)", "sort(<L>)", "sort(<I>)", "reverse(<L>)", "flatten([<L>, [[<S>]], <E>])", "slice(<L>, 0, 1)",
    "coalescelist(<L>, [<S>])", "keys(<M>)", "values(<M>)", "formatlist(\"%s:%d\", <L>, var.natural)",
    "regexall(\"[a-z]\", <S>)", "flatten(chunklist(<L>, 2))", "var.rules.*.name",
    "[for w in <L> : upper(w) if w != <S>]", "[for i, w in <L> : \"${i}${w}\"]", "[for k, v in <M> : \"${k}${v}\"]",
    "[for k, v in <E> : \"${k}${v}\"]", "[for r in var.rules : r.name if r.port > <N>]",
    "[for pair in setproduct(sort(<L>), [\"x\", \"y\"]) : join(\"\", pair)]",
    "flatten([for r in var.rules : [for w in <L> : \"${r.port}${w}\"]])",
];

#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "var.numbers", "var.rules[*].port", "[<D>, var.small]", "range(var.natural)",
    "[<N>, <N>]", "(<B> ? <I> : <I>)", "range(<N>, 5)", "range(0, 7, 2)", "concat(<I>, <I>)", "distinct(<I>)",
    "reverse(<I>)", "tolist(toset(<I>))", "[for n in <I> : n + <N> if n != 1]", "[for w in <L> : length(w)]",
    "values({ b = <N>, a = <N> })",
];

#[rustfmt::skip]
const SET: &[&str] = &[
    "var.members", "toset(var.words)", "toset([<T>, <T>])", "toset([\"b\", 1, \"a\"])",
    "toset(<L>)", "setunion(<E>, <L>)", "setintersection(<E>, <E>)", "setsubtract(<E>, <L>)", "(<B> ? <E> : [])",
];

#[rustfmt::skip]
const MAP: &[&str] = &[
    "var.labels", "{ b = var.text, a = <T> }", "{ (var.digits) = <T> }", "tomap({ web = 1, a = \"x\" })",
    "{ <K> = <S>, <K> = <S> }", "(<B> ? <M> : <M>)", "(<B> ? <M> : {})", "merge(<M>, <M>)", "merge(<M>, null, { a = <S> })",
    "merge([<M>, <M>]...)", "zipmap([<K>, <S>], [<S>, <S>])", "zipmap(var.words, var.words)",
    "{ for k, v in <M> : upper(k) => v if v != <S> }", "{ for w in <E> : w => <S> }", "{ for i, w in <L> : i => w }",
    "{ for k, v in { for r in var.rules : r.name => r.port... } : k => join(\"+\", v) }",
];

pub struct Generator(Rng);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())]
    }

    fn text(&mut self) -> String {
        let longest = self.pick(&[1, 1, 2, 5]);
        (0..self.0.usize(..=longest)).map(|_| self.pick(&FRAGMENTS)).collect()
    }

    fn several<T>(&mut self, mut one: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.0.usize(..=3)).map(|_| one(self)).collect()
    }

    /// A value for every variable.
    pub fn inputs(&mut self) -> Inputs {
        let inputs = json!({
            "text": self.text(),
            "other": self.text(),
            "optional": self.0.bool().then(|| self.text()),
            "digits": self.0.u8(..30).to_string(),
            "small": self.0.i8(-4..6),
            "natural": self.0.u8(..5),
            "flag": self.0.bool(),
            "words": self.several(Self::text),
            "numbers": self.several(|this| this.0.i8(-2..12)),
            "members": self.several(Self::text),
            "labels": Value::from_iter(self.several(|this| (this.pick(&KEYS), this.text()))),
            "server": if self.0.bool() { json!({"name": self.text()}) } else { json!({"name": "a", "size": 4, "zone": "b"}) },
            "rules": self.several(|this| json!({"name": this.pick(&KEYS), "port": this.0.u8(..9)})),
        });
        serde_json::from_value(inputs).unwrap()
    }

    pub fn expression(&mut self) -> String {
        let (kind, depth) =
            (self.pick(&['S', 'S', 'S', 'N', 'B', 'B', 'L', 'L', 'I', 'E', 'M']), self.0.usize(1..=3));
        self.of_kind(kind, depth)
    }

    fn of_kind(&mut self, kind: char, depth: usize) -> String {
        let Some((_, forms)) = FORMS.iter().find(|(own, _)| *own == kind) else {
            return match kind {
                'T' => literal(&self.text().into()),
                'K' => literal(&self.pick(&KEYS).into()),
                _ => self.pick(&["0", "1", "2", "3", "10", "1.5"]).to_owned(),
            };
        };
        let (mut rest, mut written) =
            (self.pick(if depth == 0 { &forms[..LEAVES] } else { forms }), String::new());
        while let Some(at) =
            rest.as_bytes().windows(3).position(|three| matches!(three, [b'<', b'A'..=b'Z', b'>']))
        {
            written += &rest[..at];
            written += &self.of_kind(char::from(rest.as_bytes()[at + 1]), depth.saturating_sub(1));
            rest = &rest[at + 3..];
        }
        written + rest
    }
}

/// JSON is HCL, but for what would start a template.
pub fn literal(value: &Value) -> String {
    value.to_string().replace("${", "$${").replace("%{", "%%{")
}
