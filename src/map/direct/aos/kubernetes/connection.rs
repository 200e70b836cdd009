//! Where an object is deployed, and the configuration of the provider that reaches it.
//!
//! Every configuration names its server, so the provider never falls back on the user's kubeconfig.

use std::cell::OnceCell;
use std::rc::Rc;

use crate::collections::HashMap;
use crate::map::direct::prelude::*;
use crate::map::engine::nesting::{STACK_CLUSTER, STACK_NAMESPACE};

const PROVIDER: &str = "provider.kubernetes";
const NODE_POOL: &str = "HuaweiCloud.CCE.NodePool";
/// The server of a cluster that a condition leaves out. Null would let the environment choose one.
const NOWHERE: &str = "https://no-cluster.invalid";
const CREDENTIALS: [&str; 4] = ["host", "cluster_ca_certificate", "client_certificate", "client_key"];

/// The Kubernetes API that an object is deployed to.
pub enum Place {
    Cluster(Cluster),
    /// Cloud Container Instance: one Kubernetes API for a whole region.
    Serverless,
}

impl Place {
    pub fn of(draft: &mut Draft, cx: &Mapper<'_>) -> Self {
        match type_of(draft.id, cx).starts_with("HuaweiCloud.CCI.") {
            true => Self::Serverless,
            false => Self::Cluster(Cluster::of(draft)),
        }
    }

    pub fn namespace(&self, given: Option<Expr>, object: &Resource, cx: &mut Mapper<'_>) -> Expr {
        given_or(given, cx, |cx| match self {
            Self::Cluster(_) => stack_namespace(cx),
            Self::Serverless => {
                let message = format!("`{}` names no namespace, and CCI has no default one", object.name);
                let reason = Diagnostic::new(Code::MissingValue, object.span, message);
                Hole::new(reason, "cci_namespace", "The CCI namespace to deploy to.").of_type(Type::STRING)
            }
        })
    }

    pub fn connect(&self, resource: &mut Resource, cx: &mut Mapper<'_>) {
        match self {
            Self::Cluster(cluster) => cluster.connect(resource, cx),
            Self::Serverless => resource.provider = Some(serverless(resource.span, cx)),
        }
    }
}

/// A CCE cluster, by the `clusterId` of a node. Without one it is the cluster that the stack is created on.
pub struct Cluster(Option<Expr>);

impl Cluster {
    pub fn of(draft: &mut Draft) -> Self {
        Self(draft.props.take("clusterId").map(comparable))
    }

    pub fn id(&self, span: Span, cx: &mut Mapper<'_>) -> Expr {
        given_or(self.0.clone(), cx, |cx| {
            let description = "The id of the CCE cluster for whatever names none.";
            let input = Parameter::input(STACK_CLUSTER, Type::STRING, description, Span::ROOT);
            match cx.nesting.is_nested {
                true => cx.input(input),
                false => new_input(input, span, "AOS asks for the cluster when the stack is created", cx),
            }
        })
    }

    /// Publishes the attribute `clusterId`, if anything reads it.
    pub fn publish(&self, source: ResourceId, span: Span, cx: &mut Mapper<'_>) {
        if is_read(source, "clusterId", cx) {
            let id = self.id(span, cx);
            cx.publish(source, "clusterId", id);
        }
    }

    pub fn connect(&self, resource: &mut Resource, cx: &mut Mapper<'_>) {
        self.wait_until_usable(resource, cx);
        let users = self.users(cx);
        resource.provider = Some(*users.provider.get_or_init(|| self.provider(&users, resource.span, cx)));
    }

    fn provider(&self, users: &Users, span: Span, cx: &mut Mapper<'_>) -> ResourceId {
        let name = self.name(users, cx);
        let mut provider = Resource::new(&name, PROVIDER, span);
        // A module that configured a provider could have no `count`, so its caller does.
        if self.0.is_some() || !cx.nesting.is_nested {
            let [server, keys @ ..] = match self.created(cx) {
                Some(cluster) => CREDENTIALS.map(|argument| Expr::attribute(cluster, argument, None, span)),
                None => self.looked_up(&name, users, span, cx),
            };
            let host = endpoint_override(&name, span, cx).or_else(server.or_value(NOWHERE));
            let values = [host].into_iter().chain(keys);
            provider.properties.extend(CREDENTIALS.map(Into::into).into_iter().zip(values));
        }
        cx.shared(provider).id
    }

    /// Makes `resource` wait for the cluster and its node pools. Pods need nodes both to start and to be
    /// deleted.
    pub fn wait_until_usable(&self, resource: &mut Resource, cx: &Mapper<'_>) {
        let mut earlier = Vec::new();
        for cluster in self.alternatives() {
            earlier.extend(cluster.users(cx).pools.iter().copied().chain(cluster.created(cx)));
        }
        earlier.retain(|id| resource.origin.is_some_and(|origin| !cx.waits_for(*id, origin)));
        earlier.into_iter().for_each(|id| resource.wait_for(id));
    }

    /// This cluster, and each that a condition may choose as it.
    fn alternatives(&self) -> Vec<Self> {
        let branches = self.0.iter().filter_map(|id| id.as_call(Op::If)).flat_map(|args| &args[1..]);
        let chosen = branches.flat_map(|branch| Self(Some(branch.clone())).alternatives());
        chosen.chain([Self(self.0.clone())]).collect()
    }

    /// The node of this template that creates the cluster.
    fn created(&self, cx: &Mapper<'_>) -> Option<ResourceId> {
        let Kind::Attribute(read) = &self.0.as_ref()?.kind else { return None };
        let rule = cx.rule(&cx.sources[&read.resource].type_name)?;
        (rule.code.as_deref() == Some("aos-cluster") && read.attribute == "refID").then_some(read.resource)
    }

    fn key(&self) -> Option<Key> {
        self.0.clone().map(Key)
    }

    fn users(&self, cx: &Mapper<'_>) -> Rc<Users> {
        cx.analysis(Clusters::of).0.get(&self.key()).cloned().unwrap_or_default()
    }

    fn name(&self, users: &Users, cx: &Mapper<'_>) -> String {
        match (self.0.as_ref().map(|id| &id.kind), self.created(cx)) {
            (None, _) => "stack cluster".into(),
            (_, Some(cluster)) => cx.sources[&cluster].name.to_string(),
            (Some(Kind::Parameter(id)), _) => {
                cx.env.parameter(*id).name.to_snake_case().trim_end_matches("_id").into()
            }
            _ => format!("{} cluster", users.nodes.first().map_or("", |first| &cx.sources[first].name)),
        }
    }

    /// The credentials of a cluster that exists already. They are asked for only if a node needs them.
    fn looked_up(&self, name: &str, users: &Users, span: Span, cx: &mut Mapper<'_>) -> [Expr; 4] {
        let mut query = Resource::new(name, "data.huaweicloud_cce_cluster_certificate", span);
        query.set("cluster_id", self.id(span, cx));
        // In days. A saved plan holds the certificate until it is applied.
        query.set_value("duration", 7);
        let conditions: Option<Vec<_>> =
            users.nodes.iter().map(|id| cx.sources[id].condition.clone()).collect();
        let is_needed =
            conditions.filter(|all| !all.is_empty()).map(|all| cx.env.simplify(Op::Or.call(all, span)));
        query.condition = is_needed.clone();
        let certificate = cx.shared(query);
        let all = credentials(certificate.attribute("clusters.0"), certificate.attribute("users.0"));
        all.map(|(_, value)| is_needed.iter().cloned().fold(value, Expr::only_if))
    }
}

/// The nodes that may deploy to one cluster.
#[derive(Default)]
struct Users {
    nodes: Vec<ResourceId>,
    pools: Vec<ResourceId>,
    /// The configuration that they share, once one of them has needed it.
    provider: OnceCell<ResourceId>,
}

/// By `clusterId`.
struct Clusters(HashMap<Option<Key>, Rc<Users>>);

impl Clusters {
    fn of(cx: &Mapper<'_>) -> Self {
        let mut clusters = HashMap::<_, Users>::default();
        for (id, node) in cx.sources {
            let type_name = type_of(*id, cx);
            if type_name.starts_with("HuaweiCloud.CCE.") || type_name == "HuaweiCloud.AOS.Stack" {
                let given = node.properties.get("clusterId").filter(|id| !id.is_nothing());
                let users = clusters.entry(Cluster(given.cloned().map(comparable)).key()).or_default();
                users.nodes.push(*id);
                users.pools.extend((type_name == NODE_POOL).then_some(*id));
            }
        }
        Self(clusters.into_iter().map(|(key, users)| (key, Rc::new(users))).collect())
    }
}

/// The provider's arguments, from the first entries of a cluster's kubeconfig.
pub fn credentials(cluster: Expr, user: Expr) -> [(&'static str, Expr); 4] {
    let decoded = |entry: &Expr, key: &str| entry.clone().index(key).apply(Op::Base64Decode);
    let [host, authority, certificate, key] = CREDENTIALS;
    [
        (host, cluster.clone().index("server")),
        (authority, decoded(&cluster, "certificate_authority_data")),
        (certificate, decoded(&user, "client_certificate_data")),
        (key, decoded(&user, "client_key_data")),
    ]
}

pub fn stack_namespace(cx: &mut Mapper<'_>) -> Expr {
    let input =
        Parameter::input(STACK_NAMESPACE, Type::STRING, "The namespace for whatever names none.", Span::ROOT);
    cx.input(Parameter { default: Some(Expr::literal("default", Span::ROOT)), ..input })
}

/// Clears what the evaluator has inferred from the node's condition, so that equal ids compare equal.
fn comparable(mut id: Expr) -> Expr {
    id.rewrite(&mut |node| {
        if let Kind::Attribute(read) = &mut node.kind {
            read.is_guarded = false;
        }
    });
    id
}

fn type_of(id: ResourceId, cx: &Mapper<'_>) -> String {
    cx.source.canonical(&cx.sources[&id].type_name).into_owned()
}

/// `given`, or else `otherwise`. An input whose default is blank counts as not given while it is blank.
fn given_or(
    given: Option<Expr>,
    cx: &mut Mapper<'_>,
    otherwise: impl FnOnce(&mut Mapper<'_>) -> Expr,
) -> Expr {
    match given {
        Some(value) if cx.env.eval_with_defaults(&value) != Some("".into()) => value,
        Some(value) => value.clone().equals("").choose(otherwise(cx), value),
        None => otherwise(cx),
    }
}

/// A new input, with a warning where it is first needed.
fn new_input(input: Parameter, span: Span, why: &str, cx: &mut Mapper<'_>) -> Expr {
    let (known, message) = (cx.stack.parameters.len(), format!("`{}` is a new input: {why}", input.name));
    let reference = cx.input(input);
    if cx.stack.parameters.len() > known {
        cx.diagnostics.add(Code::NewInput, span, message);
    }
    reference
}

/// An optional input for the cluster's URL. AOS used the private address, which Terraform may not reach.
fn endpoint_override(cluster: &str, span: Span, cx: &mut Mapper<'_>) -> Expr {
    let name = format!("{cluster} endpoint").to_snake_case();
    let description = "The URL of the cluster's API server. If this is null, its private address is used.";
    let input = Parameter::input(name, Type::STRING, description, span);
    let input = Parameter { default: Some(Expr::null(span)), ..input };
    let why =
        "to run Terraform outside the cluster's VPC, bind an EIP to the cluster and give https://EIP:5443";
    new_input(input, span, why, cx)
}

fn serverless(span: Span, cx: &mut Mapper<'_>) -> ResourceId {
    let input = |name, description| Parameter::input(name, Type::STRING, description, span);
    let host = input(
        "cci_endpoint",
        "The URL of CCI in the region, such as https://cci.cn-north-4.myhuaweicloud.com.",
    );
    let token = input("cci_token", "A token for CCI, from `cci-iam-authenticator token`.");
    let token = Parameter { is_secret: true, ..token };
    let mut provider = Resource::new("cci", PROVIDER, span);
    for (argument, input) in [("host", host), ("token", token)] {
        provider.set(argument, new_input(input, span, "Terraform reaches CCI by its Kubernetes API", cx));
    }
    cx.shared(provider).id
}
