//! Reports scripts that waited for the script of another server. Nothing can wait for a first-boot script.

use crate::collections::{HashMap, IndexSet};
use crate::ir::ResourceId;
use crate::map::engine::Mapper;
use crate::map::model::{Link, Model};
use crate::map::services::server::Server;
use crate::report::Code;

/// Tracking more servers for each resource would take quadratic time in a chain.
const MOST_SERVERS: usize = 8;

/// Source resources that run a script, each with the servers that it runs on.
pub type Hosts = HashMap<ResourceId, Vec<ResourceId>>;

/// A source resource that waits until a script calls `handle`.
pub struct SignalWait {
    pub origin: ResourceId,
    pub handle: Link,
}

/// `commands` are all that were merged; `awaited` are those whose end the source waits for.
pub fn report(commands: Hosts, mut awaited: Hosts, model: &Model, cx: &mut Mapper) {
    add_signals(&mut awaited, model, cx);
    if awaited.is_empty() {
        return;
    }
    let mut ids: Vec<_> = model.origins.keys().copied().collect();
    ids.sort_by_key(|id| cx.rank(*id));
    // For each resource, the servers that are set up before it is created.
    let mut ready: HashMap<ResourceId, IndexSet<ResourceId>> = HashMap::default();
    for id in ids {
        let source = &model.origins[&id];
        let mut before = IndexSet::default();
        for earlier in source.needs.iter() {
            before.extend(awaited.get(earlier).into_iter().flatten().take(MOST_SERVERS));
            before.extend(ready.get(earlier).into_iter().flatten());
        }
        before.truncate(MOST_SERVERS);
        let has_script = model.get::<Server>(id).is_some_and(|server| server.user_data.is_some());
        let own = commands.get(&id).map(Vec::as_slice).or(has_script.then_some(std::slice::from_ref(&id)));
        if let Some(other) = own.and_then(|own| before.iter().find(|server| !own.contains(server))) {
            let (name, other) = (&source.name, &model.origins[other].name);
            let message = format!("the script of `{name}` no longer waits until that of `{other}` has ended");
            (cx.diagnostics.add(Code::UnsupportedFeature, source.span, message))
                .help(format!("let it retry until `{other}` is ready"));
        }
        ready.insert(id, before);
    }
}

/// Adds each resource that waits for a signal, with the servers that send it.
fn add_signals(awaited: &mut Hosts, model: &Model, cx: &Mapper) {
    let mut senders = Hosts::default();
    for (id, server) in model.all::<Server>() {
        for read in server.scripts().flat_map(|text| Link(text.clone()).targets(&cx.env)) {
            senders.entry(read).or_default().push(id);
        }
    }
    for SignalWait { origin, handle } in model.entries() {
        let hosts = handle.targets(&cx.env).into_iter().filter_map(|handle| senders.get(&handle));
        awaited.insert(*origin, hosts.flatten().copied().collect());
    }
}
