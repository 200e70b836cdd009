//! The provider wants a resource for each function of each domain.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("ros-cdn-functions", Custom(functions))];

fn functions(mut draft: Draft, cx: &mut Mapper<'_>) {
    let domains = draft.props.text("DomainNames");
    // A value that is known only at apply is an attribute of one domain, and so no list.
    let several = domains.clone().filter(|domains| cx.env.known(domains) < Known::Apply);
    draft.props.decode("Functions", &cx.env);
    cx.absorb(draft.id);
    let lists = ["FunctionList", "Functions"].map(|name| draft.props.items(name, &cx.env));
    for mut item in lists.into_iter().flatten() {
        let mut config = Resource { span: item.props.span, ..draft.resource.clone() };
        let name = either_case(&mut item.props, "FunctionName", "functionName");
        config.name =
            ecow::eco_format!("{} {}", config.name, name.as_ref().and_then(Expr::as_str).unwrap_or_default());
        config.set("domain_name", domains.clone());
        config.set("function_name", name);
        config.set("parent_id", either_case(&mut item.props, "ParentId", "parentId"));
        config.set("function_args", arguments(&mut item.props, cx));
        match (&several, &item.repeat) {
            (Some(domains), None) => {
                item.when.into_iter().for_each(|when| config.require(when));
                emit_each(config, "domain_name", Some(domains.clone().with_value(Op::Split, ",")), cx);
            }
            (several, _) => {
                if let Some(domains) = several {
                    let message =
                        "the functions are not written out, so `DomainNames` may name only one domain";
                    let names_several = cx.env.eval_with_defaults(domains).and_then(|names| names.to_text());
                    let code = match names_several.is_some_and(|names| names.contains(',')) {
                        true => Code::UnsupportedFeature,
                        false => Code::ApproximateValue,
                    };
                    cx.diagnostics.add(code, domains.span, message);
                }
                emit_for(config, &item, cx);
            }
        }
    }
}

fn arguments(function: &mut Props, cx: &Mapper<'_>) -> Expr {
    let items = ["FunctionArgs", "functionArgs"].map(|name| function.items(name, &cx.env));
    let lists = items.into_iter().flatten().map(|mut item| {
        let members = [("arg_name", "ArgName", "argName"), ("arg_value", "ArgValue", "argValue")]
            .map(|(member, upper, lower)| Some((member, either_case(&mut item.props, upper, lower)?)));
        item.as_list(Expr::record(members.into_iter().flatten(), item.props.span))
    });
    Op::Append.call(lists, function.span)
}

/// Templates spell these keys as ROS documents them, or as the service's API does.
fn either_case(props: &mut Props, upper: &str, lower: &str) -> Option<Expr> {
    [upper, lower].into_iter().filter_map(|name| props.take(name)).reduce(Expr::or_else)
}
