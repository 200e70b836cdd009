//! Prepaid and postpaid orders.

use crate::ir::Expr;
use crate::map::model::{LowerContext, fields};
use crate::report::Code;
use crate::source::Span;

pub struct Billing {
    pub is_prepaid: Expr,
    /// The length of a prepaid order.
    pub months: Option<Expr>,
}

fields!(Billing { is_prepaid: "a prepaid order" unless false, months: "the term of an order" });

impl Billing {
    pub fn take(&mut self) -> Self {
        Self { is_prepaid: self.is_prepaid.take(), months: self.months.take() }
    }

    pub fn postpaid(span: Span) -> Self {
        Self { is_prepaid: Expr::literal(false, span), months: None }
    }
}

/// The months of an order, absent unless it is prepaid.
pub fn term(billing: &Billing, out: &mut LowerContext) -> Option<Expr> {
    if billing.is_prepaid.as_bool() == Some(false) {
        return None;
    }
    let months = billing.months.clone().unwrap_or(Expr::absent(billing.is_prepaid.span));
    if out.cx.env.ty(&months).nullable {
        let message = "where the source gives no term, a prepaid order is for one month";
        out.report(Code::Chosen, billing.is_prepaid.span, message);
    }
    Some(months.or_value(1).only_if(billing.is_prepaid.clone()))
}
