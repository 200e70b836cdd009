//! User groups and agencies, with the roles that they are granted.

use super::names::with_name;
use crate::ir::{Context, Expr, Kind, Op};
use crate::map::direct::parts::{look_up, part_of};
use crate::map::direct::records::appended;
use crate::map::direct::{Draft, Functions};
use crate::map::engine::mapper::{Mapper, Repeat};

pub const FUNCTIONS: Functions = &[("aos-user-group", user_group), ("aos-agency", agency)];

/// Stands for the account's global services, where a grant names no project.
const GLOBAL: &str = "";

/// A list with a `role` and a `project` for each pair. In AOS both are ids joined by commas.
fn grants(draft: &mut Draft, cx: &mut Mapper<'_>) -> Option<Expr> {
    let lists = draft.props.items("roles", &cx.env).into_iter().map(|mut entry| {
        let span = entry.props.span;
        let [roles, projects] = ["roleId", "projectId"].map(|name| {
            let ids = entry.props.text(name).unwrap_or(Expr::absent(span)).or_value("");
            ids.with_value(Op::Split, ",")
        });
        let roles = roles.filter_items(|role| role.equals("").not());
        let pairs = projects.map_items(|project| {
            roles.map_items(|role| Expr::record([("role", role), ("project", project)], span))
        });
        entry.as_list(pairs.apply(Op::Flatten)).apply(Op::Flatten)
    });
    let all = appended(lists)?;
    Some(local_for(&format!("{} grants", draft.resource.name), all, cx))
}

/// A local for `list`, written out if it is the same in every deployment.
fn local_for(name: &str, list: Expr, cx: &mut Mapper<'_>) -> Expr {
    let list = cx.env.constant(&list).map_or(list.clone(), |value| list.constant(value));
    cx.local(name, list)
}

fn user_group(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let (id, grants) = (draft.id, grants(&mut draft, cx));
    let group = draft.emit(cx);
    let Some(repeat) = grants.map(Repeat::over) else { return };
    let project = repeat.item().index("project");
    let is_global = project.clone().equals(GLOBAL);
    let mut grant = part_of((id, &group), "huaweicloud_identity_group_role_assignment", "", "group_id", cx);
    grant.set("role_id", repeat.item().index("role"));
    grant.set("domain_id", Kind::Context(Context::Account).at(grant.span).only_if(is_global.clone()));
    grant.set("project_id", project.only_if(is_global.not()));
    let made = cx.emit_repeated(grant, &repeat);
    cx.awaited.push(made.id);
}

/// Here the provider takes the names of roles and projects, so each id is looked up.
fn agency(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_name(draft, cx);
    if let Some(grants) = grants(&mut draft, cx) {
        let each_grant = Repeat::over(grants.clone());
        let mut role = look_up(draft.id, "data.huaweicloud_identity_role", cx);
        role.set("role_id", each_grant.item().index("role"));
        let role_name = cx.emit_repeated(role, &each_grant).attribute("display_name");
        let roles_in = |project: Expr| {
            grants.clone().comprehend(|grant, position| {
                let name = role_name.clone().substitute(&each_grant.index().kind, &position);
                (Some(grant.index("project").with(Op::Equals, [project])), None, name)
            })
        };

        let projects = local_for(&format!("{} projects", draft.resource.name), projects_of(&grants), cx);
        let each_project = Repeat::over(projects);
        let mut project = look_up(draft.id, "data.huaweicloud_identity_projects", cx);
        project.set("project_id", each_project.item());
        let name = cx.emit_repeated(project, &each_project).attribute("projects.0.name");
        let block = Expr::record([("project", name), ("roles", roles_in(each_project.item()))], grants.span);
        draft.resource.set("domain_roles", roles_in(grants.constant(GLOBAL)));
        draft.resource.set("project_role", each_project.collect(block));
    }
    draft.emit(cx);
}

/// Each project once: the provider reads one block back for each.
fn projects_of(grants: &Expr) -> Expr {
    let all = || grants.clone().map_items(|grant| grant.index("project"));
    all().comprehend(|project, position| {
        let is_first = all().with(Op::IndexOf, [project.clone()]).with(Op::Equals, [position]);
        (Some(project.clone().equals(GLOBAL).not().and(is_first)), None, project)
    })
}
