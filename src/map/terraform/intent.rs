//! What a data source asks for, by the catalog's `look_ups` table.

use serde::Deserialize;

use crate::ir::{Context, Expr, Hole, Kind, Op, Resource, Type};
use crate::map::clouds::{images, sizes};
use crate::pass::Env;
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
pub struct LookUp {
    pub finds: Subject,
    /// The attributes that give one answer.
    pub one: Vec<String>,
    /// Those that list the answers. `zones.id` is a list of records, with the answer as a member.
    pub lists: Vec<String>,
    /// The arguments that say what is wanted: an image's names, or a size's cores, memory and family.
    by: Vec<String>,
    /// The arguments without which it asks for something else.
    needs: Vec<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    /// It only switches a service on.
    #[default]
    Nothing,
    Zones,
    Image,
    Size,
    /// The class of a database: the first argument of `by`, or else one of the usual size.
    Class,
    Region,
    Account,
    /// The kind of a managed service's node. Its reader is given the first argument of `by`, if there is one.
    Flavor,
}

pub fn row(resource: &Resource, cloud: Cloud) -> Option<LookUp> {
    let (table, name) = (cloud.values("look_ups")?, resource.type_name.strip_prefix(Resource::DATA)?);
    // A key that starts with `*` is for all types that end so.
    let by_ending =
        || table.iter().find(|(key, _)| key.strip_prefix('*').is_some_and(|end| name.ends_with(end)));
    let row: LookUp = table.get(name).or_else(|| Some(by_ending()?.1))?.decode()?;
    row.needs.iter().all(|argument| resource.has(argument)).then_some(row)
}

/// One data source, on its way from `cloud` to `target`.
pub struct Question<'a> {
    pub row: &'a LookUp,
    pub query: &'a Resource,
    pub cloud: Cloud,
    pub target: Vocabulary,
    pub env: &'a Env,
    pub diagnostics: &'a mut Diagnostics,
}

impl Question<'_> {
    /// The list of answers, in terms that need no data source. `None` if it cannot be told what it asks for.
    pub fn answers(mut self) -> Option<Expr> {
        let (span, stays) = (self.query.span, self.target.cloud() == self.cloud);
        let one = match self.row.finds {
            Subject::Nothing => Expr::literal("On", span),
            Subject::Zones => return Some(Expr::null(span).apply(Op::Zones)),
            Subject::Region => Kind::Context(Context::Region).at(span),
            Subject::Account => Kind::Context(Context::Account).at(span),
            Subject::Size | Subject::Class if stays => return None,
            // A dialect of Huawei Cloud or Baidu AI Cloud has no look-ups, and takes only an id.
            Subject::Image | Subject::Flavor if stays && self.cloud != Cloud::Alibaba => return None,
            Subject::Flavor => {
                self.argument(0).unwrap_or_else(|| lost_member("id", self.query, Type::STRING))
            }
            Subject::Class => self.argument(0).unwrap_or_else(|| self.size([None, None], None)),
            Subject::Size => self.size([self.argument(0), self.argument(1)], self.gibibytes_per_cpu()),
            Subject::Image => {
                let words = self.image()?;
                // ROS completes the start of an image's name.
                let mut parts =
                    words.trim_start_matches('^').split(|c: char| !c.is_alphanumeric() && c != '_');
                match stays {
                    true => Expr::literal(parts.next()?, span),
                    false => Expr::literal(words.as_str(), span).apply(Op::PublicImage),
                }
            }
        };
        Some(Expr::list([one], span))
    }

    /// The words that describe a public image.
    fn image(&mut self) -> Option<String> {
        let (env, span) = (self.env, self.query.span);
        let text = |value: &Expr| env.eval_with_defaults(value)?.to_text();
        let owner = self.filter("visibility").or(self.filter("owners")).and_then(|owner| text(&owner));
        if owner.is_some_and(|owner| !["public", "system"].contains(&owner.as_str())) {
            return None;
        }
        let names: Vec<_> = self.row.by.iter().filter_map(|name| self.filter(name)).collect();
        let words = names.iter().filter_map(text).filter(|word| !["", "x86"].contains(&word.as_str()));
        let mut words = words.collect::<Vec<_>>().join(" ");
        if images::described_by(&words).is_none() {
            let distribution = words.trim_start_matches('^').to_lowercase() + " ";
            words = USUAL_RELEASES.into_iter().find(|release| release.starts_with(&distribution))?.to_owned();
            self.diagnostics.add(
                Code::Chosen,
                span,
                format!("this asks for no release, so {words} is chosen"),
            );
        }
        let image = images::described_by(&words)?;
        for id in names.iter().flat_map(|name| env.parameters_in(name)) {
            let message =
                format!("`{}` chooses an image, which is now fixed as {image}", env.parameter(id).name);
            self.diagnostics.add(Code::FixedParameter, span, message).help("choose the value with --param");
        }
        Some(words)
    }

    /// That of the family which the look-up names.
    fn gibibytes_per_cpu(&self) -> Option<i64> {
        let family = self.env.eval_with_defaults(&self.argument(2)?)?;
        let machine = sizes::machine(self.cloud, &format!("{}.large", family.as_str()?), self.query.span)?;
        Some(machine.gibibytes.as_integer()? / machine.cpus.as_integer()?)
    }

    fn size(&mut self, [cpus, gibibytes]: [Option<Expr>; 2], gibibytes_per_cpu: Option<i64>) -> Expr {
        let span = self.query.span;
        if cpus.is_none() || gibibytes.is_none() && gibibytes_per_cpu.is_none() {
            let message = format!(
                "this asks for no one size, so {USUAL_CPUS} vCPU or {USUAL_GIBIBYTES_PER_CPU} GiB for each are chosen"
            );
            self.diagnostics.add(Code::Chosen, span, message).help("name the size in the source");
        }
        let cpus = cpus.map_or(Expr::literal(USUAL_CPUS, span), |cpus| cpus.apply(Op::ToNumber));
        let usual =
            cpus.clone().with_value(Op::Multiply, gibibytes_per_cpu.unwrap_or(USUAL_GIBIBYTES_PER_CPU));
        Op::InstanceType.call([cpus, gibibytes.map_or(usual, |given| given.apply(Op::ToNumber))], span)
    }

    fn argument(&self, position: usize) -> Option<Expr> {
        self.filter(self.row.by.get(position)?)
    }

    /// An argument, or the one value of a `filter` block of that name, as baiducloud has them.
    fn filter(&self, name: &str) -> Option<Expr> {
        let Self { query, env, .. } = self;
        let by_block = || {
            let member = |block: &Expr, key: &str| env.simplify(block.clone().get(key));
            let blocks = query.get("filter")?;
            let block =
                blocks.as_fixed_list()?.iter().find(|block| member(block, "name").as_str() == Some(name))?;
            let [value] = member(block, "values").as_fixed_list()?.to_vec().try_into().ok()?;
            Some(
                value.as_str().map_or(value.clone(), |pattern| {
                    value.constant(pattern.trim_matches(['^', '(', ')', '$']))
                }),
            )
        };
        query.get(name).or_else(by_block)
    }
}

pub fn lost_member(member: &str, query: &Resource, ty: Type) -> Expr {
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
