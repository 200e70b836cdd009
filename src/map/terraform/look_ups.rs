//! Data sources that ask for a zone, an image or a size. They are read as what they ask for, which the
//! target then finds in its own way.

use serde::Deserialize;

use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Context, Expr, Hole, Kind, Op, Reference, Resource, ResourceId, Stack, Type, reachable};
use crate::map::clouds::{images, sizes};
use crate::pass::Env;
use crate::pass::eval::simplify;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::route::{Cloud, Vocabulary};

/// The size of a server whose look-up asks for none.
const USUAL_CPUS: i64 = 2;
const USUAL_GIBIBYTES_PER_CPU: i64 = 2;
/// For a look-up that names only a distribution. All three clouds have these.
const USUAL_RELEASES: [&str; 3] = ["centos 7.9", "debian 12", "ubuntu 22.04"];

/// A row of the catalog's `look_ups` table.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LookUp {
    finds: Subject,
    /// The attributes that give one answer.
    one: Vec<String>,
    /// Those that list the answers. `zones.id` is a list of records, with the answer as a member.
    lists: Vec<String>,
    /// The arguments that say what is wanted: an image's names, or a size's cores, memory and family.
    by: Vec<String>,
    /// The arguments without which it asks for something else.
    needs: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Subject {
    /// It only switches a service on.
    #[default]
    Nothing,
    Zones,
    Image,
    Size,
    Region,
    Account,
    /// The kind of a managed service's node. Its reader is given the first argument of `by`, if there is one.
    Flavor,
}

fn row(resource: &Resource, cloud: Cloud) -> Option<LookUp> {
    let (table, name) = (cloud.values("look_ups")?, resource.type_name.strip_prefix(Resource::DATA)?);
    // A key that starts with `*` is for all types that end so.
    let by_ending =
        || table.iter().find(|(key, _)| key.strip_prefix('*').is_some_and(|end| name.ends_with(end)));
    let row: LookUp = table.get(name).or_else(|| Some(by_ending()?.1))?.decode()?;
    row.needs.iter().all(|argument| resource.has(argument)).then_some(row)
}

pub fn resolve(stack: &mut Stack, target: Vocabulary, diagnostics: &mut Diagnostics) {
    let (cloud, env) = (stack.vocabulary.cloud(), Env::new(stack));
    let mut answers = HashMap::default();
    for (id, resource) in &stack.resources {
        let Some(row) = row(resource, cloud) else { continue };
        let stays =
            target.cloud() == cloud && super::ros_type(resource).is_some() && row.finds != Subject::Image;
        let all = match stays {
            true => Some(Expr::attribute(
                *id,
                "ids",
                resource.count.as_ref().map(|_| Kind::CopyIndex.at(resource.span)),
                resource.span,
            )),
            false => found(&row, resource, cloud, target, &env, diagnostics),
        };
        answers.extend(all.map(|all| (*id, (attributes(&row, resource, &all, stack.vocabulary), stays))));
    }
    let counts: HashMap<_, _> = answers.keys().map(|id| (*id, stack.resources[id].count.clone())).collect();
    // One look-up may read another.
    let answer = |read: &Reference| {
        let value = answers.get(&read.resource)?.0.get(read.attribute.as_str())?.clone();
        Some(match (&read.copy, &counts[&read.resource]) {
            (Some(copy), _) => value.substitute(&Kind::CopyIndex, copy),
            (None, Some(count)) => {
                count.clone().apply(Op::Range).map_items(|copy| value.substitute(&Kind::CopyIndex, &copy))
            }
            (None, None) => value,
        })
    };
    stack
        .exprs_mut()
        .for_each(|expr| replace(expr, &answer, &|id| answers.get(&id).is_some_and(|(_, stays)| !stays)));
    simplify(stack);
    remove_unread(stack, |id| answers.get(&id).is_some_and(|(_, stays)| !stays), diagnostics);
}

fn replace(
    expr: &mut Expr,
    answer: &dyn Fn(&Reference) -> Option<Expr>,
    is_replaced: &dyn Fn(ResourceId) -> bool,
) {
    expr.rewrite(&mut |node| {
        if let Kind::Attribute(read) = &node.kind
            && let Some(mut value) = answer(read)
        {
            if is_replaced(read.resource) {
                replace(&mut value, answer, is_replaced);
            }
            let span = node.span;
            value.rewrite(&mut |part| {
                part.span =
                    if matches!(part.kind, Kind::Call(op, _) if op.is_lookup()) { span } else { part.span }
            });
            *node = Expr { span, ..value };
        }
    });
}

/// The list of answers, in terms that need no data source. `None` if it cannot be told what it asks for.
fn found(
    row: &LookUp,
    query: &Resource,
    cloud: Cloud,
    target: Vocabulary,
    env: &Env,
    diagnostics: &mut Diagnostics,
) -> Option<Expr> {
    let (span, argument) = (query.span, |position: usize| filter(query, row.by.get(position)?, env));
    let one = match row.finds {
        Subject::Nothing => Expr::literal("On", span),
        Subject::Zones => return Some(Expr::null(span).apply(Op::Zones)),
        Subject::Region => Kind::Context(Context::Region).at(span),
        Subject::Account => Kind::Context(Context::Account).at(span),
        // A dialect of Huawei Cloud or Baidu AI Cloud has no look-ups, and takes only an id.
        Subject::Image | Subject::Flavor if target.cloud() == cloud && cloud != Cloud::Alibaba => {
            return None;
        }
        Subject::Flavor => argument(0).unwrap_or_else(|| lost_member("id", query, Type::STRING)),
        Subject::Image
            if filter(query, "visibility", env)
                .or(filter(query, "owners", env))
                .and_then(|whose| env.eval_with_defaults(&whose)?.to_text())
                .is_some_and(|whose| !["public", "system"].contains(&whose.as_str())) =>
        {
            return None;
        }
        Subject::Image => {
            let names: Vec<_> = row.by.iter().filter_map(|name| filter(query, name, env)).collect();
            let words: Vec<_> = names
                .iter()
                .filter_map(|name| env.eval_with_defaults(name)?.to_text())
                .filter(|word| !["", "x86"].contains(&word.as_str()))
                .collect();
            let words = words.join(" ");
            let (words, image) = match images::described_by(&words) {
                Some(image) => (words, image),
                None => {
                    let release = USUAL_RELEASES.into_iter().find(|release| {
                        words.trim_start_matches('^').to_lowercase()
                            == release.split(' ').next().unwrap_or_default()
                    })?;
                    diagnostics.add(
                        Code::Chosen,
                        span,
                        format!("this asks for no release, so {release} is chosen"),
                    );
                    (release.to_owned(), images::described_by(release)?)
                }
            };
            for id in names.iter().flat_map(|name| env.parameters_in(name)) {
                let message =
                    format!("`{}` chooses an image, which is now fixed as {image}", env.parameter(id).name);
                diagnostics.add(Code::FixedParameter, span, message).help("choose the value with --param");
            }
            match target.cloud() == cloud {
                // ROS completes the start of an image's name.
                true => Expr::literal(
                    words.trim_start_matches('^').split(|c: char| !c.is_alphanumeric() && c != '_').next()?,
                    span,
                ),
                false => Expr::literal(words, span).apply(Op::PublicImage),
            }
        }
        Subject::Size if target.cloud() == cloud => return None,
        Subject::Size => {
            let family = argument(2).and_then(|family| {
                sizes::machine(cloud, &format!("{}.large", env.eval_with_defaults(&family)?.as_str()?), span)
            });
            let ratio =
                family.and_then(|family| Some(family.gibibytes.as_integer()? / family.cpus.as_integer()?));
            if argument(0).is_none() || argument(1).is_none() && ratio.is_none() {
                let message = format!(
                    "this asks for no one size, so {USUAL_CPUS} vCPU or {USUAL_GIBIBYTES_PER_CPU} GiB for each are chosen"
                );
                diagnostics
                    .add(Code::Chosen, span, message)
                    .help(format!("give `{}` in the source", row.by[..2].join("` and `")));
            }
            let cpus = argument(0).map_or(Expr::literal(USUAL_CPUS, span), |cpus| cpus.apply(Op::ToNumber));
            let usual = || cpus.clone().with_value(Op::Multiply, ratio.unwrap_or(USUAL_GIBIBYTES_PER_CPU));
            Op::InstanceType.call(
                [cpus.clone(), argument(1).map_or_else(usual, |memory| memory.apply(Op::ToNumber))],
                span,
            )
        }
    };
    Some(Expr::list([one], span))
}

/// An argument, or the one value of a `filter` block of that name, as baiducloud has them.
fn filter(query: &Resource, name: &str, env: &Env) -> Option<Expr> {
    let by_block = || {
        let member = |block: &Expr, key: &str| env.simplify(block.clone().get(key));
        let blocks = query.get("filter")?;
        let block =
            blocks.as_fixed_list()?.iter().find(|block| member(block, "name").as_str() == Some(name))?;
        let [value] = member(block, "values").as_fixed_list()?.to_vec().try_into().ok()?;
        Some(
            value
                .as_str()
                .map_or(value.clone(), |pattern| value.constant(pattern.trim_matches(['^', '(', ')', '$']))),
        )
    };
    query.get(name).or_else(by_block)
}

/// The attributes of a look-up that has the answers `all`.
fn attributes(row: &LookUp, query: &Resource, all: &Expr, vocabulary: Vocabulary) -> HashMap<String, Expr> {
    let mut attributes: HashMap<_, _> =
        row.one.iter().map(|name| (name.clone(), all.clone().index(0))).collect();
    let mut records: IndexMap<_, Vec<_>> = IndexMap::default();
    for path in &row.lists {
        match path.split_once('.') {
            Some((list, member)) => records.entry(list).or_default().push(member),
            None => _ = attributes.insert(path.clone(), all.clone()),
        }
    }
    for (list, known) in records {
        let fields = vocabulary
            .schema(&query.type_name)
            .and_then(|schema| schema.attribute(list))
            .map(|field| field.members());
        let others = fields
            .into_iter()
            .flat_map(|fields| fields.iter())
            .filter(|(name, _)| !known.contains(&name.as_str()));
        let lost = others.map(|(name, field)| (name.as_str(), lost_member(name, query, field.ty())));
        let record = |answer: Expr| {
            Expr::record(known.iter().map(|name| (*name, answer.clone())).chain(lost), query.span)
        };
        attributes.insert(list.to_owned(), all.clone().map_items(record));
    }
    attributes
}

fn lost_member(member: &str, query: &Resource, ty: Type) -> Expr {
    let reason = Diagnostic::new(
        Code::UnmappedAttribute,
        query.span,
        format!("the `{member}` of what this finds has no counterpart"),
    );
    Hole::new(
        reason,
        format!("{}_{member}", query.name),
        format!("The `{member}` of what `{}` finds.", query.name),
    )
    .of_type(ty)
}

/// Removes the data sources that nothing reads, as they have no effect, or no longer have.
fn remove_unread(stack: &mut Stack, is_replaced: impl Fn(ResourceId) -> bool, diagnostics: &mut Diagnostics) {
    let is_created = |resource: &&Resource| !resource.type_name.starts_with(Resource::DATA);
    let env = Env::without_resources(stack);
    let outputs = stack
        .outputs
        .iter()
        .map(|output| &output.value)
        .chain(stack.locals.values().map(|local| &local.value));
    let roots = stack.resources.values().filter(is_created).flat_map(Resource::exprs).chain(outputs);
    let needs = |id| stack.resources[&id].exprs().flat_map(|expr| env.resources_in(expr)).collect::<Vec<_>>();
    let read: HashSet<_> = reachable(roots.flat_map(|expr| env.resources_in(expr)), needs).collect();
    let gone: HashMap<_, _> = stack
        .resources
        .extract_if(.., |id, resource| !is_created(&&*resource) && !read.contains(id))
        .collect();
    for (id, resource) in &gone {
        let (code, message) = match is_replaced(*id) {
            true => {
                (Code::Equivalent, "the result finds this in its own way, and by none of the other filters")
            }
            false => (Code::NoEffect, "nothing in the result reads this look-up"),
        };
        diagnostics.add(code, resource.span, message);
    }
    stack
        .resources
        .values_mut()
        .for_each(|resource| resource.depends_on.retain(|on| !gone.contains_key(&on.resource)));
}
