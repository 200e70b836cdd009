//! Baidu AI Cloud.

use crate::ir::{Expr, Kind, Op};
use crate::map::model::LowerContext;
use crate::report::Code;
use crate::route::{Cloud, Target};

/// `name`, in the letters that a host name may have.
pub fn host_name(name: Option<Expr>, out: &mut LowerContext) -> Option<Expr> {
    if !out.cx.changes_cloud() {
        return name;
    }
    Some(name?.map_present(|name| {
        let given = out
            .cx
            .env
            .eval_with_defaults(&name)
            .and_then(|name| name.to_text())
            .filter(|text| !text.is_empty());
        let fitted = fitted_host_name(name.clone());
        let fits = out.cx.env.eval_with_defaults(&fitted).and_then(|name| name.to_text()) == given;
        if !fits && given.is_some() {
            let message =
                "the host name is fitted to Baidu AI Cloud, which takes only lower case, digits, `-` and `.`";
            out.report(Code::ApproximateValue, name.span, message);
        }
        match out.cx.env.constant(&fitted) {
            Some(constant) => name.constant(constant),
            None if out.cx.target.language() == Target::Terraform => fitted,
            // COS cannot change a text, so only what is written out of it is fitted.
            None => with_parts_fitted(name, out),
        }
    }))
}

fn fitted_host_name(name: Expr) -> Expr {
    let repairs = Cloud::Baidu.values("host_name_repairs").into_iter().flatten();
    repairs.fold(name.apply(Op::Lower), |name, (pattern, new)| {
        let rest = [name.constant(pattern.as_str()), name.constant(new.clone())];
        name.with(Op::ReplaceMatches, rest)
    })
}

fn with_parts_fitted(mut name: Expr, out: &mut LowerContext) -> Expr {
    if let Kind::Call(Op::Concat, parts) = &mut name.kind {
        for part in parts {
            if let Some(text) = part.as_str() {
                *part = part.constant(text.to_lowercase().replace('_', "-"));
            }
        }
    }
    let [own, fitted] =
        [name.clone(), fitted_host_name(name.clone())].map(|name| out.cx.env.eval_with_defaults(&name));
    if own != fitted {
        let message = "Baidu AI Cloud refuses the host name that the defaults give";
        out.cx
            .diagnostics
            .add(Code::TargetLimit, name.span, message)
            .help("give one in lower case, without `_`");
    }
    name
}
