//! Resources that are in the target's vocabulary already.

use ecow::EcoString;

use crate::collections::{HashMap, IndexSet};
use crate::ir::{Expr, Kind, Op, Resource, ResourceId};
use crate::map::Strategy;
use crate::map::engine::Mapper;
use crate::map::engine::props::Props;
use crate::route::{Target, Vocabulary};

/// The providers whose resources belong to no cloud.
const NEUTRAL: [&str; 3] = ["random_", "time_", "tls_"];

/// Whether a type belongs to no cloud, and the target has it too.
pub fn is_neutral(type_name: &str, target: Vocabulary) -> bool {
    let name = type_name.trim_start_matches(Resource::DATA);
    let is_listed = match target.language() {
        Target::Terraform => NEUTRAL.iter().any(|provider| name.starts_with(provider)),
        _ => ["ALIYUN::RandomString", "ALIYUN::ROS::Sleep"].contains(&name),
    };
    is_listed && target.schema(type_name).is_some()
}

/// The way of mapping that keeps each resource that the target knows.
pub struct Keep {
    pub target: Vocabulary,
}

impl Strategy for Keep {
    fn converts(&self, type_name: &str) -> bool {
        self.target.schema(type_name).is_some()
    }

    fn convert(&self, ids: &[ResourceId], cx: &mut Mapper<'_>) {
        let mut reads: HashMap<_, IndexSet<_>> = HashMap::default();
        for expr in
            cx.stack.exprs().chain(cx.sources.values().flat_map(Resource::exprs)).filter(|_| !ids.is_empty())
        {
            expr.walk(&mut |node| {
                if let Kind::Attribute(read) = &node.kind {
                    reads.entry(read.resource).or_default().insert(read.attribute.clone());
                }
            });
        }
        for id in ids {
            let source = &cx.sources[id];
            let Some(schema) = self.target.schema(&source.type_name) else { continue };
            let (mut resource, mut props) = (cx.begin(*id, &source.type_name, ""), cx.props(*id));
            for name in source.properties.keys() {
                let field = schema.properties.get(name.as_str());
                if field.map_or(schema.properties.is_empty(), |field| !field.read_only && !field.unattested) {
                    resource.set(name, known_members(name, &mut props, cx));
                }
            }
            let emitted = cx.emit(resource);
            let is_known = |name: &&EcoString| schema.attribute(name).is_some_and(|field| !field.unattested);
            reads
                .get(id)
                .into_iter()
                .flatten()
                .filter(is_known)
                .for_each(|name| cx.publish(*id, name, emitted.attribute(name)));
        }
    }
}

/// A property without the members of its blocks that the schema lacks, which are then reported.
fn known_members(name: &str, props: &mut Props, cx: &Mapper<'_>) -> Option<Expr> {
    let Some(field) = props.field(name).filter(|field| field.block) else { return props.take(name) };
    let lists = props.items(name, &cx.env).into_iter().map(|mut item| {
        let settable = field.members().iter().filter(|(_, member)| !member.read_only);
        let members: Vec<_> = settable
            .filter_map(|(name, _)| Some((name, known_members(name, &mut item.props, cx)?)))
            .collect();
        item.as_list(Expr::record(members, item.props.span))
    });
    Op::Append.combine(lists.collect::<Vec<_>>())
}
