//! The functions that make text.

use pest::Parser;

use super::call::{as_call, unless_null};
use super::{Flavor, Named, Reader};
use crate::collections::HashMap;
use crate::front::fields;
use crate::front::function::{MAX_OPERANDS, unsupported, variable_of_text};
use crate::ir::{Expr, Op};
use crate::report::Code;
use crate::source::{Member, Node, Span};

#[derive(pest_derive::Parser)]
#[grammar = "grammar/sub.pest"]
struct SubGrammar;

impl Reader<'_> {
    pub(super) fn sub(&mut self, argument: &Node, span: Span) -> Expr {
        let (template, variables) = match argument.as_list() {
            None => (argument, None),
            Some([template]) => (template, None),
            Some([template, variables]) => (template, Some(variables).filter(|map| !map.is_null())),
            Some(_) => return self.wrong(argument, "`Fn::Sub` takes a text, or a list of a text and a map"),
        };
        let variables = fields::entries(variables, self.diagnostics);
        let variables: HashMap<_, _> = variables
            .into_iter()
            .map(|(name, value)| (name, variable_of_text(self.expr(value), &mut self.operands)))
            .collect();
        let text = match (template.to_text(), as_call(template)) {
            (Some(text), _) => text,
            (_, Some(("Ref", name))) if let Some(text) = self.fixed_template(name) => text,
            (_, Some(_)) => {
                self.expr(template);
                return unsupported("its text is computed, so its variables are not known", span);
            }
            _ => return self.wrong(template, format!("`Fn::Sub` takes a text, not {}", template.kind())),
        };
        let Ok(pairs) = SubGrammar::parse(Rule::text, &text) else {
            return self.wrong(template, "this text cannot be read");
        };
        let pieces = pairs.filter(|pair| pair.as_rule() != Rule::EOI).map(|pair| match pair.as_rule() {
            Rule::escaped => Expr::literal("${", template.span),
            Rule::name => {
                let name = pair.as_str().trim();
                let given = variables.get(name).filter(|_| !name.contains('.'));
                let given = given.map(|value| self.expansion.repeat(value, self.diagnostics));
                let value = given.unwrap_or_else(|| self.sub_variable(name, template.span));
                self.printed(value)
            }
            _ => Expr::literal(pair.as_str(), template.span),
        });
        let pieces = pieces.collect();
        self.expansion.join(pieces, span)
    }

    /// The text of a parameter that is used as a template. No target can take it later than now.
    fn fixed_template(&mut self, name: &Node) -> Option<String> {
        let Named::Parameter(id) = self.names.get(name.as_str()?)? else { return None };
        let parameter = &self.stack.parameters[&id];
        let text =
            self.reading.given.get(&parameter.name).cloned().or(parameter.default_value())?.to_text()?;
        if parameter.is_secret {
            return None;
        }
        if !self.reading.is_verbatim {
            let message =
                format!("`{}` is the text of `Fn::Sub`, so its value is fixed here", parameter.name);
            self.diagnostics
                .add(Code::FixedParameter, name.span, message)
                .help("choose the value with --param");
        }
        Some(text)
    }

    fn sub_variable(&mut self, name: &str, span: Span) -> Expr {
        // A resource's name may hold dots, and so may the attribute `Outputs.x`.
        let mut splits = name.rmatch_indices('.').map(|(dot, _)| (&name[..dot], &name[dot + 1..]));
        let attribute = splits.find(|(resource, _)| self.find_resource(resource, span).is_some());
        match attribute.or(name.rsplit_once('.')) {
            Some((resource, attribute)) if self.names.get(name).is_none() => {
                self.attribute(resource, attribute, span)
            }
            _ => {
                let before = self.diagnostics.len();
                let value = self.named(name, span);
                for undefined in
                    self.diagnostics.since(before).iter_mut().filter(|found| found.help.is_none())
                {
                    undefined.help(format!("write `${{!{name}}}` to leave a shell variable as it is"));
                }
                value
            }
        }
    }

    fn printed(&mut self, value: Expr) -> Expr {
        if value.as_call(Op::Base64Encode).is_some() {
            self.caveat(
                value.span,
                "the encoding has no final newline, as in the guide; Alibaba's validator adds one",
            );
        }
        value.apply(Op::Print)
    }

    pub(super) fn join(&mut self, args: &[Node]) -> Expr {
        let items = match args[1].as_list() {
            Some(items) => {
                let printed = items.iter().map(|item| {
                    let item = self.expr(item);
                    // An item that is absent takes its separator with it.
                    item.map_branches(&mut |branch| {
                        if branch.may_be_absent() { branch } else { self.printed(branch) }
                    })
                });
                Expr::list(printed, args[1].span)
            }
            None => self.list(&args[1]).map_items(|item| item.apply(Op::Print)),
        };
        items.with(Op::Join, [self.text(&args[0])])
    }

    pub(super) fn replace(&mut self, args: &[Node], span: Span) -> Expr {
        let text = self.text(&args[1]);
        let pairs = match args[0].as_map() {
            Some(_) if as_call(&args[0]).is_some() => {
                self.expr(&args[0]);
                return unsupported("the texts to replace are computed", span);
            }
            Some(pairs) if pairs.len() <= MAX_OPERANDS => pairs,
            _ => {
                return self.wrong(
                    &args[0],
                    format!("`Fn::Replace` takes a map of up to {MAX_OPERANDS} texts first"),
                );
            }
        };
        let feeds_another = |(old, new): &Member| {
            let new = new.to_text().unwrap_or_default();
            pairs.keys().any(|other| other != old.as_str() && (old.contains(other) || new.contains(other)))
        };
        if pairs.iter().any(feeds_another) {
            self.caveat(args[0].span, "these replacements affect one another; they are made in the order written, which ROS does not promise");
        }
        pairs.iter().fold(text, |text, (old, new)| {
            text.with(Op::Replace, [Expr::literal(old.as_str(), new.span), self.expr(new).apply(Op::Print)])
        })
    }

    pub(super) fn base64(&mut self, argument: &Node, span: Span) -> Expr {
        if self.flavor == Flavor::Cos2019 {
            return self.text(argument).apply(Op::Base64Encode);
        }
        self.caveat(
            span,
            "in ROS `Fn::Base64` gives its argument unchanged; `Fn::Base64Encode` is the one that encodes",
        );
        self.expr(argument)
    }

    pub(super) fn indent(&mut self, args: &[Node]) -> Expr {
        let level = self.repeated(&args[1], Self::number);
        let size = args.get(2).map_or(level.constant(2), |size| self.repeated(size, Self::number));
        let indents_first = args
            .get(3)
            .map_or(level.constant(true), |first| self.repeated(first, Self::expr).apply(Op::ToBool));
        // The guide allows 20 levels of 4 spaces.
        let bounds =
            [Expr::null(level.span), level.clone().with(Op::Multiply, [size]), Expr::null(level.span)];
        let margin = level.constant(" ".repeat(80)).with(Op::Slice, bounds);
        unless_null(self.text(&args[0]), |text| {
            let lines = text.with_value(Op::Split, "\n").comprehend(|line, number| {
                let is_kept = line.clone().equals("").or(number.equals(0).and(indents_first.not()));
                (None, None, is_kept.choose(line.clone(), margin.with(Op::Concat, [line])))
            });
            lines.with_value(Op::Join, "\n")
        })
    }

    pub(super) fn format_time(&mut self, argument: &Node, span: Span) -> Expr {
        match fields::items(argument) {
            [format] => self.text(format).with(Op::FormatTime, [Expr::literal("UTC", span)]),
            [format, zone] => self.text(format).with(Op::FormatTime, [self.text(zone)]),
            _ => {
                self.wrong(argument, "`Fn::FormatTime` takes a format, or a list of a format and a time zone")
            }
        }
    }
}
