//! Placement groups on Baidu AI Cloud, where they are deployment sets. COS can only name existing ones.

use super::write::{Writer, if_given};
use super::{Group, read};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::cos::Cos;
use crate::map::clouds::names;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::{Attributes, Lifter, Link, LowerContext, Readers};
use crate::report::Code;
use crate::value::Value;

pub const COS: Readers = &[("BCE::BCC::Instance", member)];

fn member(lifter: &mut Lifter, props: &mut Props) {
    let Some(ids) = props.list("deployIdList").map(|ids| lifter.fold(ids)) else { return };
    let items = lifter.each(Some(ids.clone()));
    let Some(first) = items.first() else { return };
    if items.len() > 1 || first.repeat.is_some() {
        let message = "only the first deployment set is kept: on other clouds a server is in at most one";
        lifter.report(Code::UnsupportedFeature, ids.span, message);
    }
    let id = match (&first.repeat, &first.when) {
        (None, None) => first.item.clone(),
        (None, Some(when)) => when.clone().choose(first.item.clone(), Expr::absent(ids.span)),
        (Some(_), _) => ids.clone().with(Op::Lookup, [ids.constant(0), ids.constant(Value::Null)]),
    };
    read::join(lifter, Some(Link(id)));
}

impl Writer for Baiducloud {
    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Option<Attributes> {
        let mut set = out.begin("baiducloud_deployset");
        set.set("name", names::required(group.name.take(), &NAME, out));
        set.set("desc", group.description.take());
        set.set_value("strategy", "HOST_HA");
        Some(out.emit_with(set, &[(Id, "id"), (Name, "name")]))
    }

    fn join(&self, id: Expr, server: &mut Resource, out: &mut LowerContext) {
        server.set("deploy_set_ids", if_given(id, |id| Expr::list([id], out.span()), out));
    }
}

impl Writer for Cos {
    fn group(&self, _: &mut Group, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    fn join(&self, id: Expr, server: &mut Resource, out: &mut LowerContext) {
        server.set("deployIdList", if_given(id, |id| Expr::list([id], out.span()), out));
    }
}
