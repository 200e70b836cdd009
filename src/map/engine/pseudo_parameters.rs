//! Replaces pseudo parameters (`ALIYUN::Region`) and look-up functions (`Fn::GetAZs`) by data sources or
//! inputs.

use std::cell::RefCell;

use super::Mapper;
use crate::collections::HashMap;
use crate::ir::{Context, Expr, Hole, Kind, Op, Parameter, Resource, Type};
use crate::report::{Code, Diagnostic};
use crate::route::{Cloud, Target, Vocabulary};
use crate::source::Span;

/// Runs after references are rewritten, so that it sees what resources published as well.
pub fn resolve(cx: &mut Mapper<'_>) {
    let is_pending = |expr: &Expr| {
        expr.any(|node| {
            matches!(node.kind, Kind::Context(_)) || matches!(node.kind, Kind::Call(op, _) if op.is_lookup())
        })
    };
    // Resolving adds declarations to the stack, so it works on copies, and leaves what it adds alone.
    let pending: Vec<_> = cx.stack.exprs().filter(|expr| is_pending(expr)).cloned().collect();
    if pending.is_empty() {
        return;
    }
    let done: Vec<_> = pending.into_iter().map(|expr| resolved(expr, cx)).collect();
    cx.stack.exprs_mut().filter(|expr| is_pending(expr)).zip(done).for_each(|(place, expr)| *place = expr);
}

fn resolved(mut expr: Expr, cx: &mut Mapper<'_>) -> Expr {
    if let Kind::Call(Op::Zones, args) = &mut expr.kind
        && (cx.env.resolve(&args[0]).kind == Kind::Context(Context::Region) || args[0].as_str() == Some(""))
    {
        args[0] = Expr::null(expr.span);
    }
    expr.each_child_mut(|child| *child = resolved(child.take(), cx));
    match &expr.kind {
        Kind::Context(context) => pseudo_parameter(*context, expr.span, cx),
        Kind::Call(op, args) if op.is_lookup() => lookup(*op, args, expr.span, cx),
        _ => expr,
    }
}

/// The source's cloud, if the target is its provider.
fn own_provider(cx: &Mapper<'_>) -> Option<Cloud> {
    Some(cx.source.cloud()).filter(|cloud| cx.target == Vocabulary::Provider(*cloud))
}

fn pseudo_parameter(context: Context, span: Span, cx: &mut Mapper<'_>) -> Expr {
    let is_terraform = cx.target.language() == Target::Terraform;
    let (type_name, attribute) = match (own_provider(cx), context) {
        (Some(Cloud::Alibaba), Context::Region) => {
            let mut regions = Resource::new("current", "data.alicloud_regions", span);
            regions.set_value("current", true);
            return cx.shared(regions).attribute("ids").index(0);
        }
        (Some(Cloud::Alibaba), Context::Account) => ("data.alicloud_account", "id"),
        (Some(Cloud::Alibaba), Context::Caller) => ("data.alicloud_caller_identity", "id"),
        (Some(Cloud::Huawei), Context::Account) => ("data.huaweicloud_account", "id"),
        (Some(Cloud::Huawei), Context::Caller) => ("data.huaweicloud_account", "user_id"),
        (Some(Cloud::Huawei), Context::Project) => ("data.huaweicloud_account", "current_project_id"),
        (None, Context::Region) if is_terraform => return region_input(span, cx),
        (_, Context::StackId) if is_terraform => return stack_id(span, cx),
        (_, Context::Region | Context::Account) if cx.source == Vocabulary::Ros && cx.target == cx.source => {
            return Kind::Context(context).at(span);
        }
        (_, Context::StackId)
            if cx.target == Vocabulary::Ros && cx.stack.source_language == Target::Terraform =>
        {
            return Kind::Context(context).at(span);
        }
        (_, Context::StackName) if !is_terraform => return Kind::Context(context).at(span),
        _ => return input(context, span, cx),
    };
    cx.shared(Resource::new("current", type_name, span)).attribute(attribute)
}

/// The input for the region on another cloud, which also configures the provider.
pub fn region_input(span: Span, cx: &mut Mapper<'_>) -> Expr {
    let description = format!("The region of this deployment on {}.", cx.target.cloud());
    let default = cx.choices.region.clone().map(|region| Expr::literal(region, Span::ROOT));
    if span != Span::ROOT {
        cx.diagnostics.add(
            Code::NewInput,
            span,
            format!("the region is now one of {}, in the input `region`", cx.target.cloud()),
        );
    }
    let input = Parameter {
        default,
        is_for_target: true,
        ..Parameter::input("region", Type::STRING, description, Span::ROOT)
    };
    Expr { span, ..cx.input(input) }
}

/// Templates use parts of the id in names that must be unique, so it is random unless the user gives one.
fn stack_id(span: Span, cx: &mut Mapper<'_>) -> Expr {
    let description =
        "The id of the stack, of which unique names are made. A random one is used if this is null.";
    let given = Parameter {
        default: Some(Expr::null(span)),
        ..Parameter::input("stack_id", Type::STRING, description, span)
    };
    let given = cx.input(given);
    let random = cx.shared(Resource::new("stack", "random_uuid", span)).attribute("result");
    cx.local("stack_id", given.with(Op::Coalesce, [random]))
}

fn input(context: Context, span: Span, cx: &mut Mapper<'_>) -> Expr {
    let (name, words) = (context.name(), context.name().replace('_', " "));
    let is_of_other_cloud =
        cx.source.cloud() != cx.target.cloud() && !matches!(context, Context::StackName | Context::StackId);
    if is_of_other_cloud {
        let cloud = cx.target.cloud();
        let reason =
            Diagnostic::new(Code::NewInput, span, format!("the {words} means something else on {cloud}"));
        let hole = Hole::new(reason, name, format!("The {words} of this deployment on {cloud}."));
        return Hole { ty: Type::STRING, ..hole }.into();
    }
    let message =
        format!("{} cannot tell the {words}, so it becomes the input `{name}`", cx.target.language());
    cx.diagnostics.add(Code::NewInput, span, message);
    cx.input(Parameter::input(name, Type::STRING, format!("The {words} of this deployment."), span))
}

fn lookup(op: Op, args: &[Expr], span: Span, cx: &mut Mapper<'_>) -> Expr {
    let is_alicloud = own_provider(cx) == Some(Cloud::Alibaba);
    // The data source is shared, so its arguments cannot depend on a copy or a loop variable.
    let is_invariant = !args.iter().any(|arg| cx.env.varies_by_copy(arg));
    let is_secret = op == Op::StoredValue && args[1].as_bool() == Some(true);
    let found = match op {
        Op::FormatTime if cx.target.language() == Target::Terraform => {
            let started = cx.shared(Resource::new("deployment", "time_static", span)).attribute("rfc3339");
            return op.call([args[0].clone(), args[1].clone(), started], span);
        }
        Op::Zones if is_alicloud && args[0].is_nothing() => Some(zones(span, cx)),
        Op::Zones
            if args[0].is_nothing()
                && cx.stack.source_language == Target::Terraform
                && let Some(all) = all_zones(span, cx) =>
        {
            return all;
        }
        Op::StoredValue if is_alicloud && is_invariant => Some(stored_value(&args[0], is_secret, cx)),
        _ => None,
    };
    if let Some(value) = found {
        let message = format!("the {op} look-up is repeated on every plan, where ROS makes it once");
        let help = "if its answer changes, so will what depends on it; replace it by a value to prevent that";
        cx.diagnostics.add(Code::Lookup, span, message).help(help);
        return value;
    }
    if op == Op::StackOutput && is_invariant {
        return stack_output(args, span, cx);
    }
    let message = format!("{} has no {op} look-up for these arguments", cx.target);
    let reason = Diagnostic::new(Code::UnsupportedExpression, span, message);
    let public = args.iter().filter(|arg| !cx.env.is_secret(arg));
    let known: Vec<_> = public.filter_map(|arg| Some(cx.env.constant(arg)?.as_str()?.to_owned())).collect();
    let subject = if known.is_empty() { String::new() } else { format!(" for {}", known.join(", ")) };
    let hole = Hole::new(reason, Hole::UNNAMED, format!("The result of the {op} look-up{subject}."));
    Hole { ty: cx.env.ty(&op.call(args.to_vec(), span)), is_secret, ..hole }.into()
}

/// Equal calls share an input.
fn stack_output(args: &[Expr], span: Span, cx: &mut Mapper<'_>) -> Expr {
    let (name, mut description) = cx.env.name_of_stack_output(args);
    // Calls that only look alike do not.
    let calls = cx.analysis(|_| StackOutputs::default());
    let alike = &mut *calls.0.borrow_mut();
    let alike = alike.entry(name.clone()).or_default();
    let position = alike.iter().position(|other| other == args).unwrap_or_else(|| {
        alike.push(args.to_vec());
        alike.len() - 1
    });
    description +=
        &if position > 0 { format!(" It is call {} of that name.", position + 1) } else { String::new() };
    let mut reason = Diagnostic::new(
        Code::UnsupportedExpression,
        span,
        format!("{} cannot read the outputs of a stack", cx.target),
    );
    reason.help("supply its input, or convert both stacks by `stackshift project`");
    Hole::new(reason, crate::naming::terraform_name(&name), description).into()
}

/// The arguments of the calls that have been seen, by the name of their input.
#[derive(Default)]
struct StackOutputs(RefCell<HashMap<String, Vec<Vec<Expr>>>>);

/// The names of the zones, by the target's own look-up.
fn all_zones(span: Span, cx: &mut Mapper<'_>) -> Option<Expr> {
    let target = cx.target;
    let mut found = |type_name, attribute| {
        cx.shared(Resource::new("available", type_name, Span::ROOT)).attribute(attribute)
    };
    Some(Expr {
        span,
        ..match target {
            Vocabulary::Ros => found("DATASOURCE::ECS::Zones", "ZoneIds"),
            Vocabulary::Provider(Cloud::Huawei) => found("data.huaweicloud_availability_zones", "names"),
            Vocabulary::Provider(Cloud::Baidu) => {
                found("data.baiducloud_zones", "zones").map_items(|zone| zone.index("zone_name"))
            }
            Vocabulary::Provider(Cloud::Alibaba) => zones(Span::ROOT, cx),
            _ => return None,
        }
    })
}

fn zones(span: Span, cx: &mut Mapper<'_>) -> Expr {
    let mut zones = Resource::new("available", "data.alicloud_zones", span);
    zones.set_value("available_resource_creation", "VSwitch");
    cx.shared(zones).attribute("ids")
}

fn stored_value(name: &Expr, is_secret: bool, cx: &mut Mapper<'_>) -> Expr {
    let (type_name, key) = match is_secret {
        true => ("data.alicloud_oos_secret_parameters", "secret_parameter_name"),
        false => ("data.alicloud_oos_parameters", "parameter_name"),
    };
    let input = cx.env.parameters_in(name).first().map(|id| cx.env.parameter(*id).name.clone());
    let mut query = Resource::new(input.as_deref().unwrap_or("stored"), type_name, name.span);
    query.set(key, name.clone());
    query.set_value("enable_details", true);
    if is_secret {
        query.set_value("with_decryption", true);
    }
    // The service matches names by substring.
    let exact = |all: Expr| all.filter_items(|entry| entry.index(key).with(Op::Equals, [name.clone()]));
    let other =
        input.map(|input| format!(", or set the input {} to the name of one", heck::AsSnakeCase(input)));
    let message =
        format!("The parameter store has no entry of this name. Create it{}.", other.unwrap_or_default());
    let found = cx.shared(query);
    cx.ensure(&found, "parameters", message, |all| exact(all).apply(Op::Length).equals(0).not());
    exact(found.attribute("parameters")).index(0).index("value")
}
