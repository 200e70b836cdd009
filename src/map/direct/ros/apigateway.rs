//! API Gateway.

use heck::ToLowerCamelCase;

use super::billing::take_terms_if_postpaid;
use super::child_rows::merge_by_rows;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-api", Custom(api)),
    ("ros-api-instance", Adjust(instance)),
    ("ros-api-authorization", Emit(authorization)),
    ("ros-api-plugin-attachment", Emit(plugin_attachment)),
];

fn instance(draft: &mut Draft, cx: &mut Mapper<'_>) {
    take_terms_if_postpaid(draft, "payment_type", &["AutoPay"], cx);
}

fn api(mut draft: Draft, cx: &mut Mapper<'_>) {
    // The provider requires a description, and takes an empty one.
    let description = draft.props.take("Description").unwrap_or(Expr::absent(draft.props.span));
    draft.resource.set("description", description.or_value(""));
    backend(&mut draft, cx);
    let parameters = request_parameters(&mut draft.props, cx);
    draft.resource.set("request_parameters", parameters);
    let mut draft = draft.filled(cx);
    merge_by_rows(&mut draft, cx);
    draft.emit(cx);
}

/// ROS has one record with switches, where the provider has a block for each kind of backend.
fn backend(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let mut service = draft.props.nested("ServiceConfig", &cx.env);
    let span = service.span;
    let mut is = |name: &str, value: &str, others: &[&str]| {
        let given = service.text(name).unwrap_or(Expr::absent(span)).or_value("").apply(Op::Upper);
        expect_one_of(&given, name, &[&[value], others].concat(), cx);
        given.equals(value)
    };
    let kinds = [
        (is("ServiceVpcEnable", "TRUE", &["FALSE"]), "HTTP-VPC"),
        (is("ServiceProtocol", "FUNCTIONCOMPUTE", &["HTTP", "HTTPS"]), "FunctionCompute"),
        (is("Mock", "TRUE", &["FALSE"]), "MOCK"),
    ];
    let http = Expr::literal("HTTP", span);
    let kind =
        kinds.into_iter().fold(http, |otherwise, (is, kind)| is.choose(Expr::literal(kind, span), otherwise));
    let kind = cx.env.simplify(kind);

    let method = service.take("ServiceHttpMethod").unwrap_or(Expr::absent(span)).or_value("GET");
    let category = service.take("ContentTypeCatagory").unwrap_or(Expr::absent(span)).or_value("CLIENT");
    let timeout = ("timeout", service.take("ServiceTimeOut"));
    let common = [
        ("method", Some(method)),
        ("path", service.take("ServicePath")),
        ("content_type_category", Some(category)),
        ("content_type_value", service.take("ContentTypeValue")),
        timeout.clone(),
    ];
    let address = ("address", service.take("ServiceAddress"));
    let function = function_members(&mut service.nested("FunctionComputeConfig", &cx.env));
    let blocks = [
        ("HTTP", "http_service_config", [&[address][..], &common].concat()),
        ("HTTP-VPC", "http_vpc_service_config", common.to_vec()),
        ("FunctionCompute", "fc_service_config", [function, vec![timeout]].concat()),
        ("MOCK", "mock_service_config", vec![("result", service.take("MockResult"))]),
    ];
    service.lost("VpcConfig", "the provider finds the access to a VPC by its name");
    draft.resource.set("service_type", kind.clone());
    for (name, argument, members) in blocks {
        draft.resource.set(argument, record_of(members, span).only_if(kind.clone().equals(name)));
    }
}

fn function_members(function: &mut Props) -> Vec<(&'static str, Option<Expr>)> {
    let member = |(name, argument): (&str, &'static str)| {
        // Older templates begin these names in lower case.
        let value = function.take(name).or_else(|| function.take(&name.to_lower_camel_case()));
        let default = match argument {
            "method" => "GET",
            "content_type_category" => "CLIENT",
            _ => return (argument, value),
        };
        (argument, Some(value.unwrap_or(Expr::absent(function.span)).or_value(default)))
    };
    super::names("api_function_config").into_iter().map(member).collect()
}

/// Joins the three lists in which ROS tells where each parameter of a request goes.
fn request_parameters(props: &mut Props, cx: &mut Mapper<'_>) -> Option<Expr> {
    let requested = props.items("RequestParameters", &cx.env);
    let span = requested.first()?.props.span;
    let mut listed = |name, pairs| blocks(props.items(name, &cx.env), pairs).unwrap_or(Expr::list([], span));
    let renamings =
        listed("ServiceParametersMap", &[("RequestParameterName", "key"), ("ServiceParameterName", "value")]);
    let places = listed("ServiceParameters", &[("ServiceParameterName", "key"), ("Location", "value")]);
    let find = |rows: &Expr, key: Expr, otherwise: Expr| {
        let table =
            rows.clone().comprehend(|row, _| (None, Some(row.clone().index("key")), row.index("value")));
        table.with(Op::Lookup, [key, otherwise])
    };
    let lists = requested.into_iter().filter_map(|mut item| {
        let given = &mut item.props;
        let (name, place) = (given.text("ApiParameterName")?, given.text("Location")?);
        let served = find(&renamings, name.clone(), name.clone());
        let required = given.text("Required")?;
        expect_one_of(&required, "Required", &["REQUIRED", "OPTION", "OPTIONAL"], cx);
        let required = Expr { span, ..required.equals("REQUIRED") };
        let members = [
            ("in_service", Some(find(&places, served.clone(), place.clone()))),
            ("name_service", Some(served)),
            ("name", Some(name)),
            ("in", Some(place)),
            ("type", given.text("ParameterType").map(|kind| kind.apply(Op::Upper))),
            ("required", Some(required.choose_value("REQUIRED", "OPTIONAL"))),
            ("default_value", given.take("DefaultValue")),
            ("description", given.take("Description")),
        ];
        given.all_inert(&["DemoValue", "DocShow", "DocOrder"], "it only documents the API");
        Some(item.as_list(record_of(members, span)))
    });
    Some(Op::Append.call(lists.collect::<Vec<_>>(), span))
}

/// A grant for each pair of an API and an app.
fn authorization(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (Some(apis), Some(apps)) = (draft.props.list("ApiIds"), draft.props.list("AppIds")) else {
        draft.emit(cx);
        return;
    };
    // By position, as the number of ids is known before the ids are.
    let [api_count, app_count] = [&apis, &apps].map(|ids| ids.clone().apply(Op::Length));
    let repeat = Repeat::times(api_count.with(Op::Multiply, [app_count.clone()]));
    let api = repeat.index().with(Op::Divide, [app_count.clone()]).apply(Op::Floor);
    draft.resource.set("api_id", apis.with(Op::Index, [api]));
    draft.resource.set("app_id", apps.with(Op::Index, [repeat.index().with(Op::Modulo, [app_count])]));
    draft.emit_repeated(&repeat, cx);
}

/// The provider wants the API's group as well. That of an API from outside the stack becomes an input.
fn plugin_attachment(mut draft: Draft, cx: &mut Mapper<'_>) {
    let group = draft.resource.properties.get("api_id").and_then(|api| {
        let source = &cx.sources[&source_of(api, "ALIYUN::ApiGateway::Api", cx)?];
        let group = cx.env.inline(source.get("GroupId")?);
        let Kind::Attribute(api) = &cx.env.resolve(api).kind else { return None };
        Some(api.copy.iter().fold(group, |group, copy| group.substitute(&Kind::CopyIndex, copy)))
    });
    draft.resource.set("group_id", group);
    draft.emit(cx);
}
