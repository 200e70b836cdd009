//! The functions that read files. A file is read now, and its content becomes part of the stack.

use std::io;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::files;
use super::scope::Lowerer;
use super::term::Term;
use super::types::Ty;
use crate::ir::{Expr, Function, Op};
use crate::report::Code;
use crate::source::{Span, hcl};

impl Lowerer<'_> {
    /// `None` if there is no such function with so many arguments.
    pub fn file_function(&mut self, name: &str, args: &[Term], span: Span) -> Option<Term> {
        let term = match (name, args) {
            // Paths stay relative to the root module.
            ("abspath" | "pathexpand", [path]) => Ok(path.clone()),
            ("file", [path]) => self.text_of(path).map(|text| Term::literal(text, span)),
            ("filebase64", [path]) => self.content_of(path).map(|content| match String::from_utf8(content) {
                Ok(text) => Term::new(
                    Expr::literal(text, span).apply(Op::Function(Function::Base64Encode)),
                    Ty::String,
                ),
                Err(binary) => Term::literal(BASE64.encode(binary.as_bytes()), span),
            }),
            ("fileexists", [path]) => match self.content_of(path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Term::literal(false, span)),
                read => read.map(|_| Term::literal(true, span)),
            },
            (
                "filemd5" | "filesha1" | "filesha256" | "filesha512" | "filebase64sha256"
                | "filebase64sha512",
                [path],
            ) => {
                let digest = Op::Function(Function::named(name.strip_prefix("file")?)?);
                self.text_of(path).map(|text| Term::new(Expr::literal(text, span).apply(digest), Ty::String))
            }
            ("fileset", [_, _]) => Err(io::Error::other("`fileset` is not evaluated")),
            ("templatefile", [path, values]) => {
                self.text_of(path).map(|text| self.render(&text, values, span))
            }
            ("templatestring", [template, values]) => {
                Ok(self.render_constant(template.clone(), values, span))
            }
            _ => return None,
        };
        Some(term.unwrap_or_else(|error| match error.kind() {
            io::ErrorKind::NotFound if self.position.is_tried => Term::failure(&error.to_string(), span),
            _ => Term::lost(Code::MissingValue, error.to_string(), span),
        }))
    }

    /// A template that an expression gives.
    pub fn render_constant(&mut self, template: Term, values: &Term, span: Span) -> Term {
        match self.fixed_text(&template.into_string(), "a template") {
            Some(text) => self.render(&text, values, span),
            None => Term::lost(
                Code::UnsupportedExpression,
                "the template is not known before deployment".into(),
                span,
            ),
        }
    }

    fn render(&mut self, text: &str, values: &Term, span: Span) -> Term {
        let template = match hcl::parse_template(text, span) {
            Ok(template) => template,
            Err(problem) => return self.error(Code::Syntax, span, format!("the template has {problem}")),
        };
        // The keys of a map are not in its type.
        let values = values.known_members().or_else(|| {
            let crate::value::Value::Map(members) = self.env.eval_with_defaults(&values.expr)? else {
                return None;
            };
            let member = |key: &String| {
                (key.as_str().into(), Term::new(values.expr.clone().index(key.as_str()), values.ty.element()))
            };
            Some(members.keys().map(member).collect())
        });
        let Some(values) = values else {
            return Term::lost(
                Code::UnsupportedExpression,
                "the names of the template's values are not known".into(),
                span,
            );
        };
        let names = values.into_iter().filter_map(|(key, value)| Some((key.as_str()?.into(), value)));
        self.with_names(names, |this| this.lower(&template))
    }

    /// The text of a value that is needed now. The variables that it reads no longer change it.
    fn fixed_text(&mut self, value: &Expr, what: &str) -> Option<String> {
        let text = self.env.eval_with_defaults(value)?.to_text()?;
        self.report_fixed(value, what);
        Some(text)
    }

    pub fn report_fixed(&mut self, value: &Expr, what: &str) {
        for id in self.env.parameters_in(value) {
            let message =
                format!("`{}` gives {what}, so its value is fixed here", self.env.parameter(id).name);
            self.diagnostics
                .add(Code::FixedParameter, value.span, message)
                .help("choose the value with --param");
        }
    }

    fn content_of(&mut self, path: &Term) -> io::Result<Vec<u8>> {
        let written = self.fixed_text(&path.clone().into_string(), "the path of a file");
        let written =
            written.ok_or(io::Error::other("the path of this file is not known before deployment"))?;
        let refusal =
            || io::Error::other(format!("{written} is hidden or outside the project, so it is not read"));
        let content = files::read(self.files, &files::resolve("", &written).ok_or_else(refusal)?);
        content.map_err(|error| io::Error::new(error.kind(), format!("cannot read {written}: {error}")))
    }

    fn text_of(&mut self, path: &Term) -> io::Result<String> {
        String::from_utf8(self.content_of(path)?).map_err(|_| io::Error::other("this file is not UTF-8 text"))
    }
}
