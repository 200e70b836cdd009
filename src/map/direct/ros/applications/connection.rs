//! The configuration by which a provider reaches a cluster. It names its server, so that no kubeconfig of the user's is used.

use crate::map::direct::prelude::*;

const POOL: &str = "ALIYUN::CS::ClusterNodePool";
/// The longest that the service allows. A saved plan holds the certificate until it is applied.
const CERTIFICATE_MINUTES: i64 = 3 * 24 * 60;

/// An ACK cluster, by its id.
pub struct Cluster {
    id: Expr,
    /// As the resource names it, which may be by way of another application.
    given: Expr,
}

impl Cluster {
    /// Drops the resource if no one configuration can serve it.
    pub fn of(draft: &mut Draft, cx: &mut Mapper<'_>) -> Option<Self> {
        let Some(given) = draft.props.text("ClusterId").filter(|id| !cx.env.varies_by_copy(id)) else {
            draft.abandon("it does not name one cluster", cx);
            return None;
        };
        let named_by = |id: &Expr| {
            let Kind::Attribute(read) = &id.kind else { return None };
            let application =
                cx.sources.get(&read.resource).filter(|other| other.type_name.ends_with("Application"))?;
            application.get("ClusterId").filter(|_| application.count.is_none())
        };
        let id = std::iter::successors(cx.sources[&draft.id].get("ClusterId"), named_by)
            .last()
            .unwrap_or(given.clone());
        Some(Self { id, given })
    }

    pub fn publish(&self, source: ResourceId, cx: &mut Mapper<'_>) {
        [Reference::IDENTITY, "ClusterId"]
            .into_iter()
            .for_each(|attribute| cx.publish(source, attribute, self.given.clone()));
    }

    /// Gives `resource` a configuration of `provider`, and makes it wait for the cluster and its nodes.
    pub fn connect(&self, resource: &mut Resource, provider: &str, cx: &mut Mapper<'_>) {
        let created = cx.env.resources_in(&self.id);
        let is_own = |pool: &ResourceId| {
            cx.sources[pool].get("ClusterId").is_some_and(|id| {
                id == self.id || cx.env.resources_in(&id).iter().any(|cluster| created.contains(cluster))
            })
        };
        let pools = cx.sources_of(POOL).iter().copied().filter(is_own);
        let earlier: Vec<_> = cx.env.resources_in(&self.given).into_iter().chain(pools).collect();
        for id in earlier {
            if resource.origin.is_some_and(|origin| !cx.waits_for(id, origin)) {
                resource.wait_for(id);
            }
        }

        let (credentials, span) = (self.credentials(resource, cx), resource.span);
        let mut configuration = Resource::new("cluster", format!("{}{provider}", Resource::PROVIDER), span);
        match provider {
            "helm" => configuration.set("kubernetes", Expr::record(credentials, span)),
            _ => credentials.into_iter().for_each(|(argument, value)| configuration.set(argument, value)),
        }
        let known = cx.stack.resources.len();
        resource.provider = Some(cx.shared(configuration).id);
        if cx.stack.resources.len() > known {
            let message =
                format!("the {provider} provider deploys to the cluster, as whoever runs Terraform");
            let help = "that identity needs a role in the cluster, and must reach its API server: from its VPC, if it has no public one";
            cx.diagnostics.add(Code::ApproximateValue, span, message).help(help);
        }
    }

    fn credentials(&self, user: &Resource, cx: &mut Mapper<'_>) -> [(&'static str, Expr); 4] {
        let span = user.span;
        let mut query = Resource::new("deployer", "data.alicloud_cs_cluster_credential", Span::ROOT);
        query.condition.clone_from(&user.condition);
        // By way of a local, a change of the cluster does not put the reading off until apply.
        let is_created = !cx.env.resources_in(&self.id).is_empty() && user.condition.is_none();
        query.set(
            "cluster_id",
            if is_created { cx.local("deployment_cluster_id", self.id.clone()) } else { self.id.clone() },
        );
        query.set_value("temporary_duration_minutes", CERTIFICATE_MINUTES);
        let found = cx.shared(query);
        let server = [r"(?s)^.*?server: *(\S+).*$", "${1}"].map(|text| Expr::literal(text, span));
        let decoded = |member| {
            found.attribute("certificate_authority").get(member).or_value("").apply(Op::Base64Decode)
        };
        let all = [
            ("host", found.attribute("kube_config").with(Op::ReplaceMatches, server)),
            ("cluster_ca_certificate", decoded("cluster_cert")),
            ("client_certificate", decoded("client_cert")),
            ("client_key", decoded("client_key")),
        ];
        all.map(|(argument, value)| (argument, user.condition.iter().cloned().fold(value, Expr::only_if)))
    }
}
