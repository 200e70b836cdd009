//! The file of `stackshift project`: stacks, and the environments that each runs in.

use super::Fault;
use crate::collections::HashSet;
use crate::report::{closest, is_secret_name};
use crate::route::Cloud;
use crate::source::{Member, Node, Span};
use crate::value::Value;

type Result<T> = std::result::Result<T, Fault>;

/// A path from the folder of the project file, with where it is written.
pub type Path = (String, Span);

/// What stands for the place of a state in the settings of a backend.
pub const PLACEHOLDERS: [&str; 2] = ["{environment}", "{stack}"];

pub struct ProjectFile {
    pub cloud: Option<Cloud>,
    pub map: Option<Path>,
    pub catalog: Option<Path>,
    pub backend: Option<Backend>,
    pub stacks: Vec<StackEntry>,
}

/// Where Terraform keeps the states.
#[derive(Debug)]
pub struct Backend {
    pub kind: String,
    pub settings: Vec<(String, Value)>,
}

pub struct StackEntry {
    pub key: String,
    pub template: Path,
    pub params: Option<Path>,
    pub environments: Vec<EnvironmentEntry>,
}

pub struct EnvironmentEntry {
    pub key: String,
    pub name: Option<String>,
    pub region: Option<String>,
    pub params: Option<Path>,
    pub imports: Vec<Path>,
    pub is_applied: bool,
}

/// A map that has no other keys than the known ones. Null is an empty one.
struct Record<'n>(&'n Node);

impl<'n> Record<'n> {
    fn of(node: &'n Node, known: &[&str]) -> Result<Self> {
        if node.as_map().is_none() && !node.is_null() {
            return Err((node.span, format!("expected a map with {}", known.join(", "))));
        }
        match node.as_map().into_iter().flatten().find(|(key, _)| !known.contains(&key.as_str())) {
            Some((key, value)) => {
                let hint = closest(key, known).map_or(format!("the keys are {}", known.join(", ")), |near| {
                    format!("did you mean `{near}`?")
                });
                Err((value.span, format!("`{key}` is not a key here; {hint}")))
            }
            None => Ok(Self(node)),
        }
    }

    fn required(&self, key: &str) -> Result<&'n Node> {
        self.0.get(key).ok_or_else(|| (self.0.span, format!("`{key}` is missing")))
    }

    fn text(&self, key: &str) -> Result<Option<(String, Span)>> {
        self.0.get(key).map(text).transpose()
    }

    /// The members of `key`, each of which names a folder.
    fn named<T>(&self, key: &str, read: fn(&str, &Node) -> Result<T>) -> Result<Vec<T>> {
        let (node, mut seen) = (self.required(key)?, HashSet::default());
        let members = node
            .as_map()
            .filter(|members| !members.is_empty())
            .ok_or_else(|| (node.span, format!("`{key}` must be a map with at least one name")))?;
        let member = |(name, value): &Member| {
            if !name.starts_with(|c: char| c.is_ascii_alphanumeric())
                || !name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
            {
                Err((
                    value.span,
                    "this names a folder, so it may have only letters, digits, `_` and `-`".into(),
                ))
            } else if !seen.insert(name.to_lowercase()) {
                Err((value.span, "this differs from another name only in its case".into()))
            } else {
                read(name, value)
            }
        };
        members.iter().map(member).collect()
    }
}

fn text(node: &Node) -> Result<(String, Span)> {
    let text = node.to_text().filter(|text| !text.is_empty());
    text.map(|text| (text, node.span))
        .ok_or_else(|| (node.span, format!("expected text, not {}", node.kind())))
}

impl ProjectFile {
    pub fn read(root: &Node) -> Result<Self> {
        let top = Record::of(root, &["version", "cloud", "map", "catalog", "backend", "stacks"])?;
        let (version, span) = text(top.required("version")?)?;
        if version != "1" {
            return Err((span, "this release reads version 1".into()));
        }
        let cloud = |(name, span): (String, Span)| {
            let mut clouds =
                [("alibaba", Cloud::Alibaba), ("huawei", Cloud::Huawei), ("baidu", Cloud::Baidu)].into_iter();
            clouds
                .find(|(known, _)| *known == name)
                .map(|(_, cloud)| cloud)
                .ok_or((span, "the cloud is alibaba, huawei or baidu".to_owned()))
        };
        Ok(Self {
            cloud: top.text("cloud")?.map(cloud).transpose()?,
            map: top.text("map")?,
            catalog: top.text("catalog")?,
            backend: root.get("backend").map(backend).transpose()?,
            stacks: top.named("stacks", stack)?,
        })
    }
}

fn backend(node: &Node) -> Result<Backend> {
    let is_name = |name: &str| {
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let found = node
        .as_single_entry()
        .and_then(|(kind, settings)| Some((kind, settings.as_map()?)))
        .filter(|(kind, _)| is_name(kind));
    let (kind, members) = found.ok_or((
        node.span,
        "expected one kind of backend with its settings, as in `oss: {bucket: ...}`".to_owned(),
    ))?;
    let mut settings = Vec::new();
    for (name, value) in members {
        if is_secret_name(name) || ["access_key", "security_token", "token"].contains(&name.as_str()) {
            return Err((
                value.span,
                "credentials would be written into every root; give them in the environment".into(),
            ));
        } else if !is_name(name) {
            return Err((value.span, "this cannot be the name of a setting".into()));
        }
        settings.push((name.to_string(), value.to_value()));
    }
    match PLACEHOLDERS.iter().find(|word| {
        !settings.iter().any(|(_, value)| value.as_str().is_some_and(|text| text.contains(*word)))
    }) {
        Some(word) => Err((
            node.span,
            format!("a setting must have `{word}` in it, or several roots would share one state"),
        )),
        None => Ok(Backend { kind: kind.to_owned(), settings }),
    }
}

fn stack(key: &str, node: &Node) -> Result<StackEntry> {
    let keys = Record::of(node, &["template", "params", "environments"])?;
    Ok(StackEntry {
        key: key.to_owned(),
        template: text(keys.required("template")?)?,
        params: keys.text("params")?,
        environments: keys.named("environments", environment)?,
    })
}

fn environment(key: &str, node: &Node) -> Result<EnvironmentEntry> {
    let keys = Record::of(node, &["name", "region", "params", "import", "applied"])?;
    let imports = node
        .get("import")
        .into_iter()
        .flat_map(|files| files.as_list().unwrap_or(std::slice::from_ref(files)));
    let imports: Vec<_> = imports.map(text).collect::<Result<_>>()?;
    let is_applied = match node.get("applied").map(|flag| (flag.span, flag.to_value())) {
        None => false,
        Some((_, Value::Bool(flag))) if !imports.is_empty() => flag,
        Some((span, _)) => return Err((span, "`applied` is true or false, and goes with `import`".into())),
    };
    let [name, region] = [keys.text("name")?, keys.text("region")?].map(|given| given.map(|(text, _)| text));
    Ok(EnvironmentEntry {
        key: key.to_owned(),
        name,
        region,
        params: keys.text("params")?,
        imports,
        is_applied,
    })
}
