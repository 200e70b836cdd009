//! `ECS::JoinSecurityGroup`. The provider sets security groups only on a server or an interface itself.

use crate::collections::HashMap;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("ros-join", Custom(join))];

const JOIN: &str = "ALIYUN::ECS::JoinSecurityGroup";
/// The attributes by which a join names all that a resource creates.
const IDS: [&str; 4] = [Reference::IDENTITY, "InstanceId", "InstanceIds", "NetworkInterfaceId"];
const MEMBER_TYPES: [&str; 3] =
    ["ALIYUN::ECS::Instance", "ALIYUN::ECS::InstanceGroup", "ALIYUN::ECS::NetworkInterface"];

/// The joins of each member, among those whose members can all take them.
struct Joins(HashMap<ResourceId, Vec<ResourceId>>);

impl Joins {
    fn of(cx: &Mapper<'_>) -> Self {
        let mut joins = HashMap::<_, Vec<_>>::default();
        for join in cx.sources_of(JOIN) {
            members(*join, cx)
                .into_iter()
                .flatten()
                .for_each(|member| joins.entry(member).or_default().push(*join));
        }
        Self(joins)
    }
}

fn members(join: ResourceId, cx: &Mapper<'_>) -> Option<Vec<ResourceId>> {
    let source = Some(&cx.sources[&join]).filter(|source| source.count.is_none())?;
    let groups = cx.env.resources_in(source.properties.get("SecurityGroupId")?);
    let lists = ["InstanceId", "InstanceIdList", "NetworkInterfaceList"]
        .into_iter()
        .filter_map(|name| source.properties.get(name));
    let member = |named: &Expr| {
        let read = MEMBER_TYPES.iter().find_map(|type_name| reference_to(named, type_name, cx))?;
        let is_whole = IDS.contains(&read.attribute.as_str()) && cx.sources[&read.resource].count.is_none();
        (is_whole && groups.iter().all(|group| !cx.waits_for(*group, read.resource))).then_some(read.resource)
    };
    lists.flat_map(|list| list.as_fixed_list().unwrap_or(std::slice::from_ref(list))).map(member).collect()
}

/// Adds the groups that `member` joins to its `argument`.
pub fn add_groups(member: &mut Draft, argument: &str, cx: &Mapper<'_>) {
    for join in cx.analysis(Joins::of).0.get(&member.id).into_iter().flatten() {
        let (source, span) = (&cx.sources[join], cx.sources[join].span);
        let group = Expr::list(source.get("SecurityGroupId"), span);
        let group = source
            .condition
            .iter()
            .fold(group, |group, exists| exists.clone().choose(group, Expr::list([], span)));
        let own = member.resource.get(argument).map(|own| own.apply(Op::ToList).or_empty_list());
        member.resource.set(argument, appended(own.into_iter().chain([group])));
    }
}

/// A join that cannot be merged is dropped before any rule runs, and so takes its members with it.
pub fn refusal(id: ResourceId, cx: &Mapper<'_>) -> Option<&'static str> {
    let is_join = cx.sources[&id].type_name == JOIN && cx.rule(JOIN).is_some_and(|rule| rule.code.is_some());
    (is_join && members(id, cx).is_none())
        .then_some("the provider sets security groups only on servers and interfaces that it creates")
}

fn join(mut draft: Draft, cx: &mut Mapper<'_>) {
    draft.props.discard();
    cx.absorb(draft.id);
}
