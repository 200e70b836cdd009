//! Random, well-typed ROS expressions over awkward strings.

use fastrand::Rng;
use serde_json::{Map, Value, json};

use crate::compare::Inputs;

const FRAGMENTS: &[&str] = &[
    "${",
    "$${",
    "%{",
    "%%{",
    "$",
    "%",
    "{",
    "}",
    "${x}",
    "~}",
    "\"",
    "'",
    "\\",
    "\\n",
    "\n",
    "\n",
    "\n\n",
    "\r\n",
    "\t",
    " ",
    "  ",
    "EOT",
    "\nEOT\n",
    "\n  EOT",
    "<<EOT",
    "中文",
    "\u{3000}",
    "é",
    "🚀",
    "/",
    "/a/",
    ",",
    "-",
    "a",
    "b",
    "web",
    "0",
    "12",
    "true",
    "null",
    "#",
    "<&>",
    "$1",
    "\u{1}",
    "\n  \n",
    "\n    - x",
];
const KEYS: &[&str] = &["a", "b", "for", "null", "2fa", "a.b/c", "x y", "${k}", "键", "max-idle"];
const CONDITIONS: usize = 6;
const LOCALS: usize = 3;

pub struct Generator {
    rng: Rng,
    /// How many of the conditions and locals are declared so far.
    conditions: usize,
    locals: usize,
}

fn call(function: &str, argument: Value) -> Value {
    json!({format!("Fn::{function}"): argument})
}

fn reference(name: &str) -> Value {
    json!({"Ref": name})
}

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::with_seed(seed), conditions: 0, locals: 0 }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    fn several(&mut self, least: usize, mut one: impl FnMut(&mut Self) -> Value) -> Value {
        (0..self.rng.usize(least..=4)).map(|_| one(self)).collect()
    }

    fn awkward(&mut self) -> String {
        let longest = self.pick(&[1, 3, 3, 9]);
        (0..self.rng.usize(..=longest)).map(|_| self.pick(FRAGMENTS)).collect()
    }

    fn scalar(&mut self) -> Value {
        match self.rng.u8(..5) {
            0 => json!(self.rng.i64(-3..9)),
            1 => json!(self.rng.bool()),
            2 => Value::Null,
            _ => json!(self.awkward()),
        }
    }

    /// A value for every parameter.
    pub fn inputs(&mut self) -> Inputs {
        let word = |this: &mut Self| json!(this.awkward().replace(',', ""));
        let inputs = json!({
            "Text": self.awkward(),
            "Other": self.awkward(),
            "Secret": self.awkward(),
            "Optional": if self.rng.bool() { json!(self.awkward()) } else { Value::Null },
            "Small": self.rng.i64(-4..6),
            "Large": self.rng.i64(1..1000),
            "Flag": self.rng.bool(),
            "Stage": self.pick(&["dev", "live"]),
            "Words": self.several(0, word),
            "Numbers": self.several(1, |this| json!(this.rng.i64(-9..99))),
            "Mixed": self.several(0, Self::scalar),
            "Record": {"a": self.scalar(), "b": {"c": self.awkward(), "d": self.several(0, word)}, "n": self.rng.i64(0..50)},
        });
        inputs.as_object().unwrap().clone()
    }

    /// All of a template but its outputs.
    pub fn declarations(&mut self) -> Value {
        let parameters = self.inputs().into_iter().map(|(name, default)| {
            let (kind, default) = match name.as_str() {
                "Optional" => ("String", Value::Null),
                "Small" | "Large" => ("Number", default),
                "Flag" => ("Boolean", default),
                "Words" => ("CommaDelimitedList", default),
                "Numbers" | "Mixed" | "Record" => ("Json", default),
                _ => ("String", default),
            };
            let body = json!({"Type": kind, "Default": default, "NoEcho": name == "Secret", "Description": self.awkward()});
            (name, body)
        });
        let parameters: Map<_, _> = parameters.collect();
        let mut row = || json!({"name": self.awkward(), "size": self.rng.i64(0..9)});
        let mappings = json!({"Stages": {"dev": row(), "live": row()}});
        let (mut conditions, mut locals) = (Map::new(), Map::new());
        (self.conditions, self.locals) = (0, 0);
        while self.conditions < CONDITIONS {
            conditions.insert(format!("C{}", self.conditions), self.condition());
            self.conditions += 1;
        }
        while self.locals < LOCALS {
            locals.insert(format!("L{}", self.locals), json!({"Value": self.sub(0)}));
            self.locals += 1;
        }
        json!({
            "ROSTemplateFormatVersion": "2015-09-01", "Description": self.awkward(), "Parameters": parameters,
            "Mappings": mappings, "Conditions": conditions, "Locals": locals,
        })
    }

    fn condition(&mut self) -> Value {
        let earlier = |this: &mut Self| json!(format!("C{}", this.rng.usize(..this.conditions)));
        match self.rng.u8(..if self.conditions == 0 { 5 } else { 8 }) {
            0 => call("Equals", json!([reference("Stage"), "live"])),
            1 => call("Equals", json!([reference("Optional"), null])),
            2 => call("Equals", json!([reference("Flag"), self.pick(&[0, 1, 2])])),
            3 => call("Equals", json!([self.text(0), self.text(0)])),
            4 => call("Equals", json!([self.texts(0), self.texts(0)])),
            5 => call("Not", earlier(self)),
            6 => call("And", self.several(2, earlier)),
            _ => call("Or", self.several(2, earlier)),
        }
    }

    pub fn expression(&mut self) -> Value {
        let depth = self.rng.usize(1..=3);
        self.any(depth)
    }

    fn any(&mut self, depth: usize) -> Value {
        let below = depth.saturating_sub(1);
        match self.rng.u8(..if depth == 0 { 7 } else { 18 }) {
            0..=2 => self.text(depth),
            3 => self.number(depth),
            4 => self.boolean(depth),
            5 => self.texts(depth),
            6 => reference(self.pick(&["Optional", "Mixed", "Record", "Numbers"])),
            7 => self.choice(below, Self::any),
            8 => self.several(0, |this| this.maybe(below)),
            9 => self.record(below),
            10 => call("Select", json!([self.number(below), reference("Mixed")])),
            11 => call(
                "Select",
                json!([self.pick(&["a", "b", "n", "z"]), reference("Record"), self.any(below)]),
            ),
            12 => call("Index", json!([self.text(below), self.texts(below)])),
            13 => call("MergeMap", json!([self.record(below), self.record(below)])),
            14 => call("MergeMapToList", json!([{"x": self.texts(below)}, {"y": self.texts(below)}])),
            15 => call("SelectMapList", json!(["a", [self.record(below), reference("Record"), null]])),
            16 => call("GetJsonValue", json!([self.pick(&["a", "n", "z"]), reference("Record")])),
            _ => {
                let scripts = [
                    ".b.c",
                    ".b.d[0]",
                    ".b.d[-1]",
                    ".b.d[1:]",
                    ".b.d[]",
                    ".z.z",
                    ".b | {k: .c, n: (.d | length)}",
                    ".a // \"none\"",
                    "if .b.d != [] then .b.d[0] else .n end",
                    "[.b.d[] | \"<\" + .]",
                    ".b.d[] | select(. == \"a\")",
                    ".n > 20",
                    ".b.c[:2]",
                    ".a, .n",
                    ".b | keys",
                    ".b.d | join(\"+\")",
                ];
                call("Jq", json!([self.pick(&["First", "All"]), self.pick(&scripts), reference("Record")]))
            }
        }
    }

    fn choice(&mut self, depth: usize, branch: fn(&mut Self, usize) -> Value) -> Value {
        call(
            "If",
            json!([
                format!("C{}", self.rng.usize(..self.conditions)),
                branch(self, depth),
                branch(self, depth)
            ]),
        )
    }

    /// A list item or map member, which may be taken away.
    fn maybe(&mut self, depth: usize) -> Value {
        match self.rng.u8(..4) {
            0 => call(
                "If",
                json!([
                    format!("C{}", self.rng.usize(..CONDITIONS)),
                    self.any(depth),
                    reference("ALIYUN::NoValue")
                ]),
            ),
            _ => self.any(depth),
        }
    }

    fn record(&mut self, depth: usize) -> Value {
        (0..self.rng.usize(..4))
            .map(|_| (self.pick(KEYS).to_owned(), self.maybe(depth)))
            .collect::<Map<_, _>>()
            .into()
    }

    fn printable(&mut self, depth: usize) -> Value {
        match self.rng.u8(..8) {
            0 => self.number(depth),
            1 => self.boolean(depth),
            2 => reference("Optional"),
            3 => call("Select", json!([self.number(0), reference("Mixed")])),
            _ => self.text(depth),
        }
    }

    fn sub(&mut self, depth: usize) -> Value {
        let mut text = String::new();
        for _ in 0..self.rng.usize(1..4) {
            text += &self.awkward().replace("${", "${!");
            text += self.pick(&["${Text}", "${Small}", "${Flag}", "${Optional}", "${v}", "${ v }", "."]);
        }
        text += &self.awkward().replace("${", "${!");
        call("Sub", json!([text, {"v": self.printable(depth)}]))
    }

    fn text(&mut self, depth: usize) -> Value {
        let below = depth.saturating_sub(1);
        match self.rng.u8(..if depth == 0 { 5 } else { 17 }) {
            0 | 1 => json!(self.awkward()),
            2 => reference(self.pick(&["Text", "Other", "Text", "Other", "Secret"])),
            3 if self.locals > 0 => reference(&format!("L{}", self.rng.usize(..self.locals))),
            3 | 4 => call("FindInMap", json!(["Stages", reference("Stage"), "name"])),
            5 | 6 => self.sub(below),
            7 => call("Join", json!([self.awkward(), self.several(0, |this| this.printable(below))])),
            8 => call("Join", json!([self.awkward(), self.texts(below)])),
            9 => call("Replace", json!([{self.pick(FRAGMENTS): self.printable(below)}, self.text(below)])),
            10 => call("Select", json!([self.number(below), self.texts(below)])),
            11 => call("Base64Encode", self.text(below)),
            12 => call("Base64Decode", call("Base64Encode", self.text(below))),
            13 => call("Str", self.printable(below)),
            14 => call(
                "Indent",
                json!([self.text(below), self.rng.u8(0..3), self.rng.u8(0..4), self.boolean(0)]),
            ),
            15 => {
                call("Str", call("Replace", json!([{"a": "b"}, call("Base64Encode", reference("Optional"))])))
            }
            _ => self.choice(below, Self::text),
        }
    }

    fn texts(&mut self, depth: usize) -> Value {
        let below = depth.saturating_sub(1);
        match self.rng.u8(..if depth == 0 { 2 } else { 9 }) {
            0 => reference("Words"),
            1 => self.several(0, |this| this.text(below)),
            2 => call("Split", json!([self.pick(FRAGMENTS), self.text(below)])),
            3 => call("Split", json!([",", reference("Optional")])),
            4 => call(self.pick(&["ListMerge", "Add"]), json!([self.texts(below), self.texts(below)])),
            5 | 6 => {
                let mut bound =
                    |range| if self.rng.bool() { self.rng.i64(range).to_string() } else { String::new() };
                let slice =
                    format!("{}:{}:{}", bound(-5..6), bound(-5..6), self.pick(&["", "", "2", "-1", "-2"]));
                call("Select", json!([slice, self.texts(below)]))
            }
            7 => call(
                "Cidr",
                json!([
                    "10.8.0.0/16",
                    self.rng.u8(1..4),
                    call("FindInMap", json!(["Stages", reference("Stage"), "size"]))
                ]),
            ),
            _ => self.choice(below, Self::texts),
        }
    }

    fn number(&mut self, depth: usize) -> Value {
        let below = depth.saturating_sub(1);
        match self.rng.u8(..if depth == 0 { 3 } else { 10 }) {
            0 => json!(self.rng.i64(-3..6)),
            1 => reference("Small"),
            2 => reference(self.pick(&["Small", "Large"])),
            3 => call("Length", if self.rng.bool() { self.text(below) } else { self.texts(below) }),
            4 => call("Add", self.several(2, |this| this.number(below))),
            5 => {
                let numbers = if self.rng.bool() {
                    reference("Numbers")
                } else {
                    self.several(1, |this| this.number(below))
                };
                call(self.pick(&["Min", "Max"]), numbers)
            }
            6 => call("Avg", json!([0, reference("Numbers")])),
            7 | 8 => {
                let formulas = [
                    "{0}-{1}",
                    "{0}*{1}+1",
                    "{0}/{1}",
                    "{0}%{1}",
                    "{0}//{1}",
                    "-{0}-(2-{1})",
                    "({0}+{1})/2.0",
                    "{0}/4*4",
                ];
                call("Calculate", json!([self.pick(&formulas), 0, [self.number(below), self.number(below)]]))
            }
            _ => self.choice(below, Self::number),
        }
    }

    fn boolean(&mut self, depth: usize) -> Value {
        let below = depth.saturating_sub(1);
        match self.rng.u8(..if depth == 0 { 2 } else { 9 }) {
            0 => json!(self.rng.bool()),
            1 => reference("Flag"),
            2 => call("Contains", json!([self.texts(below), self.printable(below)])),
            3 => call("Contains", json!([reference("Mixed"), self.text(below)])),
            4 => call("EachMemberIn", json!([self.texts(below), self.texts(below)])),
            5 => call(
                "Any",
                if self.rng.bool() { reference("Mixed") } else { self.several(0, |this| this.any(below)) },
            ),
            6 => call(
                "MatchPattern",
                json!([
                    self.pick(&["[a-z]*", "a|ab|web", r"(?=.*\d).*", r"[^$]+", r"\W*"]),
                    self.text(below)
                ]),
            ),
            7 => call("Equals", json!([self.texts(below), self.texts(below)])),
            _ => self.choice(below, Self::boolean),
        }
    }
}
