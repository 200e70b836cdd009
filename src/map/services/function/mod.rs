//! Functions and their triggers. Their code is carried as it is, and adapting it is left to its owner.

mod alibaba;
mod baidu;
mod huawei;
mod schedule;
mod terraform;
mod write;

use crate::collections::HashSet;
use crate::ir::Expr;
use crate::map::engine::Mapper;
use crate::map::engine::merge::Copies;
use crate::map::model::{
    Attributes, Choice, Concept, Labels, Link, LowerContext, Merge, Model, Phase, Removals, Service, fields,
};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;
use std::fmt;

use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Merge, merge_settings)],
};

struct Function {
    labels: Labels,
    runtime: Choice<Runtime>,
    handler: Expr,
    code: Source,
    megabytes: Expr,
    seconds: Expr,
    /// A map of strings.
    variables: Option<Expr>,
    /// The node with the settings that it shares with others. A pass moves those into `settings`.
    shared: Option<Link>,
    settings: Settings,
}

fields!(Function {
    labels,
    runtime: "a runtime",
    variables: "environment variables",
    settings,
} except { handler, code, megabytes, seconds, shared });

impl Concept for Function {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let writer = writer(out.cx.target)?;
        if out.cx.changes_cloud() {
            let message =
                "the code is carried as it is, and is written for the events and services of another cloud";
            (out.cx.diagnostics.add(Code::ManualStep, self.code.span(), message))
                .help("adapt its handler's arguments, its events and its calls to the cloud");
        }
        Some(writer.function(self, out))
    }
}

/// A language and its version, named as in the `function_runtimes` tables of the catalog.
#[derive(Clone)]
struct Runtime(String);

impl fmt::Display for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the runtime {}", self.0)
    }
}

enum Source {
    /// The text of its one file.
    Text(Expr),
    /// A ZIP file in Base64.
    Archive(Expr),
    /// It is in a bucket or a registry of the source's cloud.
    Elsewhere(Span),
}

impl Source {
    fn span(&self) -> Span {
        match self {
            Self::Text(code) | Self::Archive(code) => code.span,
            Self::Elsewhere(span) => *span,
        }
    }
}

/// What a function may reach. As a node, it is merged into the functions that name it.
#[derive(Clone, Default)]
struct Settings {
    role: Option<Link>,
    subnet: Option<Link>,
    firewall: Option<Link>,
    /// The name of the node, which its attributes repeat.
    name: Option<Expr>,
}

fields!(Settings { role: "the role of a function", subnet: "the subnet of a function", firewall: "a security group" } except { name });

impl Concept for Settings {}

struct Trigger {
    function: Link,
    name: Expr,
    event: Event,
}

#[derive(Clone)]
enum Event {
    /// Six fields of cron in UTC, or `@every` and a duration.
    Timer {
        schedule: Expr,
        payload: Option<Expr>,
    },
    /// `events` is a list such as `ObjectCreated:PutObject`.
    Bucket {
        bucket: Link,
        events: Expr,
        prefix: Option<Expr>,
        suffix: Option<Expr>,
    },
    Http {
        methods: Expr,
        is_anonymous: Expr,
    },
}

fields!(Trigger {} except { function, name, event });

impl Concept for Trigger {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.trigger(self, out)
    }
}

fn merge_settings(model: &mut Model, cx: &mut Mapper) {
    let (mut removals, mut merged) = (Removals::default(), HashSet::default());
    for id in model.ids::<Function>() {
        let Some(link) = model.get_mut::<Function>(id).and_then(|function| function.shared.take()) else {
            continue;
        };
        let shared = model.parent(id, &link, &cx.env).filter(|(_, copies)| *copies != Copies::Paired);
        let Some((child, settings)) =
            shared.and_then(|(child, _)| Some((child, model.get::<Settings>(child)?.clone())))
        else {
            let message = "the role and the network of a service from outside the stack are not known";
            cx.diagnostics.add(Code::UnmappedProperty, link.0.span, message);
            continue;
        };
        let pass_through = settings
            .name
            .iter()
            .flat_map(|name| [("Ref", name.clone()), ("ServiceName", name.clone())])
            .collect();
        model.merge(Merge { pass_through, ..Merge::new(child, id) });
        merged.insert(child);
        model.get_mut::<Function>(id).into_iter().for_each(|function| function.settings = settings.clone());
    }
    for id in model.ids::<Settings>() {
        match merged.contains(&id) {
            true => removals.merged(id),
            false => removals.lost(
                id,
                Code::DroppedResource,
                "it only holds the settings of functions, and none names it",
                cx,
            ),
        }
    }
    removals.apply(model);
}
