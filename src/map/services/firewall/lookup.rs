//! Data sources that find an existing security group by its id.

use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::{Attributes, Concept, Export, Lifter, Link, LowerContext, fields};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

struct Lookup {
    id: Link,
}

fields!(Lookup {} except { id });

pub fn read(lifter: &mut Lifter, props: &mut Props, id: &str, exports: &'static [Export]) {
    props.inert("RefreshOptions", "Terraform looks up on every plan");
    match lifter.link(props, id).filter(|_| props.first_unread().is_none()) {
        Some(id) => lifter.add(Lookup { id }, exports),
        None => lifter.drop_resource(props, Code::DroppedResource, "only a look-up by id is carried over"),
    }
}

impl Concept for Lookup {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let id = out.required_id(Some(self.id.take()), "security group");
        if out.cx.target != Vocabulary::Provider(Cloud::Huawei) {
            out.cx.absorb(out.origin.id);
            return Some(vec![(Id, id)]);
        }
        let mut query = out.begin("data.huaweicloud_networking_secgroup");
        query.set("secgroup_id", out.lookup_id(id));
        Some(out.emit_with(query, &[(Id, "id"), (Name, "name")]))
    }
}
