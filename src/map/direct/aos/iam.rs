//! User groups and agencies, with the roles that they are granted.

use super::names::with_name;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("aos-user-group", Emit(user_group)), ("aos-agency", Custom(agency))];

/// The project of a grant that is for the account's global services.
const GLOBAL: &str = "";

/// A list with a `role` and a `project` for each pair. In AOS both are ids joined by commas.
fn grants(draft: &mut Draft, cx: &mut Mapper<'_>) -> Option<Expr> {
    let lists = draft.props.items("roles", &cx.env).into_iter().map(|mut entry| {
        let span = entry.props.span;
        let [roles, projects] = ["roleId", "projectId"].map(|name| {
            let ids = entry.props.text(name).unwrap_or(Expr::absent(span)).or_value("");
            ids.with_value(Op::Split, ",")
        });
        let roles = roles.filter_items(|role| role.differs_from(""));
        let pairs = projects.map_items(|project| {
            roles.map_items(|role| Expr::record([("role", role), ("project", project)], span))
        });
        entry.as_list(pairs.apply(Op::Flatten)).apply(Op::Flatten)
    });
    let all = appended(lists)?;
    Some(cx.local(&format!("{} grants", draft.resource.name), folded(all, cx)))
}

fn user_group(mut draft: Draft, cx: &mut Mapper<'_>) {
    let grants = grants(&mut draft, cx);
    let group = draft.emit(cx);
    let Some(repeat) = grants.map(Repeat::over) else { return };
    let project = repeat.item().index("project");
    let is_global = project.clone().equals(GLOBAL);
    let mut grant = part_of(&group, "huaweicloud_identity_group_role_assignment", "", "group_id", cx);
    grant.set("role_id", repeat.item().index("role"));
    grant.set("domain_id", Kind::Context(Context::Account).at(grant.span).only_if(is_global.clone()));
    grant.set("project_id", project.only_if(is_global.not()));
    await_part(cx.emit_repeated(grant, &repeat), cx);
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

        let projects =
            cx.local(&format!("{} projects", draft.resource.name), folded(projects_of(&grants), cx));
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
        (Some(project.clone().differs_from(GLOBAL).and(is_first)), None, project)
    })
}
