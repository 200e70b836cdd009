//! Reads a field of a service or an ingress, such as the address of its balancer.

use heck::ToLowerCamelCase;

use super::connection::Cluster;
use crate::catalog::{FieldKind, Fields};
use crate::map::direct::prelude::*;

pub fn look_up(mut draft: Draft, cx: &mut Mapper<'_>) {
    let Some(cluster) = Cluster::of(&mut draft, cx) else { return };
    let [kind, path] =
        ["Kind", "JsonPath"].map(|name| draft.props.take(name).and_then(|value| constant_text(&value, cx)));
    let type_name = format!("data.kubernetes_{}_v1", kind.unwrap_or_default().to_snake_case());
    let steps =
        cx.target.schema(&type_name).zip(path).and_then(|(schema, path)| steps(&path, &schema.properties));
    let (Some(steps), Some(name)) = (steps, draft.props.text("Name")) else {
        return draft.abandon("only a plain path into one Service or Ingress is carried over", cx);
    };
    let Draft { id, mut props, mut resource, .. } = draft;
    props.inert("RefreshOptions", "Terraform looks up on every plan");
    props.inert("ApiVersion", "the provider reads the current one");
    let metadata = [("name", name), ("namespace", props.take_or("Namespace", "default"))];
    resource.set("metadata", Expr::record(metadata, resource.span));
    resource.type_name = type_name.into();
    cluster.connect(&mut resource, "kubernetes", cx);
    let is_first = props.take_or("FirstMatch", false).apply(Op::ToBool);
    let (object, mut steps) = (cx.emit(resource), steps.into_iter());
    let first = object.attribute(steps.next().as_ref().and_then(Value::as_str).unwrap_or_default());
    let found = steps.fold(first, Expr::get);
    let all = Expr::list([found.clone()], found.span).filter_items(Expr::is_not_null);
    let response = is_first.choose(found, all);
    [Reference::IDENTITY, "Response"]
        .into_iter()
        .for_each(|attribute| cx.publish(id, attribute, response.clone()));
}

/// A JSONPath of names and positions, in the provider's terms. The provider has a list where the API has one record.
fn steps(path: &str, fields: &Fields) -> Option<Vec<Value>> {
    let mut given = path.strip_prefix('$')?.split(['.', '[', ']']).filter(|step| !step.is_empty()).peekable();
    let (mut steps, mut fields) = (Vec::new(), fields);
    while let Some(step) = given.next() {
        let (name, field) =
            fields.iter().find(|(name, _)| name.to_lower_camel_case().eq_ignore_ascii_case(step))?;
        steps.push(name.as_str().into());
        fields = field.members();
        match given.peek().map(|next| next.parse::<i64>()) {
            Some(position) if field.kind == FieldKind::List => {
                given.next_if(|_| position.is_ok());
                steps.push(position.unwrap_or(0).into());
            }
            // Any other record has other keys in the provider.
            None if !fields.is_empty() && name != "ingress" => return None,
            _ => {}
        }
    }
    (!steps.is_empty()).then_some(steps)
}
