//! What the user's files say is running: ROS's `ListStackResources` reply, or a plain map.

use super::Fault;
use crate::collections::IndexMap;
use crate::source::{Data, Node, Span};

/// Far above what a service allows. It bounds the lists that are indexed by copy.
const MAX_COPY: usize = 9999;
/// Also far above that. It bounds the search for a nested stack.
const MAX_DEPTH: usize = 32;

type Result<T> = std::result::Result<T, Fault>;

/// The resources of one running stack.
#[derive(Clone, Debug, Default)]
pub struct Inventory {
    pub stack_id: Option<String>,
    /// By logical name, and then by the `n` of `Name[n]`.
    pub entries: IndexMap<String, IndexMap<Option<usize>, Entry>>,
}

/// One running resource, or one copy of it.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// Several for a group, and none where the file says only that the resource exists.
    pub ids: Vec<String>,
    /// Only a reply has these two.
    pub type_name: Option<String>,
    pub status: Option<String>,
    /// The resources of a nested stack.
    pub nested: Option<Inventory>,
}

impl Inventory {
    /// Adds what one more file says, which replaces what an earlier one said of the same resource.
    pub fn read(&mut self, root: &Node) -> Result<()> {
        let is_record = |node: &Node| node.as_map().is_some();
        let is_reply = root.get("RequestId").is_some();
        match root.get("Resources").and_then(Node::as_list) {
            Some(items) if is_reply || items.iter().any(is_record) => {
                items.iter().try_for_each(|item| self.read_listed(item))
            }
            _ if is_reply => {
                Err((root.span, "this reply has no list of `Resources`; did the call fail?".into()))
            }
            _ => self.read_map(root),
        }
    }

    fn read_listed(&mut self, item: &Node) -> Result<()> {
        let text = |key: &str| match item.get(key).filter(|value| !value.is_null()) {
            Some(value) => text_of(value).map(Some),
            None => Ok(None),
        };
        let required =
            |key| text(key)?.ok_or_else(|| (item.span, format!("expected a resource with a `{key}`")));
        let (name, type_name) = (required("LogicalResourceId")?, required("ResourceType")?);
        let ids = item.get("PhysicalResourceId").map_or(Ok(Vec::new()), ids_of)?;
        let stack = match text("StackId")? {
            Some(id) => self.stack(&id, 0).ok_or_else(|| {
                let advice = "give a parent's reply first";
                (item.span, format!("the stack {id} is not nested in an earlier one; {advice}"))
            })?,
            None => self,
        };
        let (entry, status) = (stack.entry(&name, item.span)?, text("Status")?);
        *entry = Entry { ids, type_name: Some(type_name), status, nested: entry.nested.take() };
        Ok(())
    }

    fn read_map(&mut self, root: &Node) -> Result<()> {
        let expected = "expected a map of logical names to ids, or the reply of ROS `ListStackResources`";
        for (name, value) in root.as_map().ok_or_else(|| (root.span, expected.to_owned()))? {
            let entry = self.entry(name, value.span)?;
            if value.as_map().is_some() {
                entry.nested.get_or_insert_default().read(value)?;
            } else {
                *entry = Entry { ids: ids_of(value)?, nested: entry.nested.take(), ..Entry::default() };
            }
        }
        Ok(())
    }

    fn entry(&mut self, name: &str, span: Span) -> Result<&mut Entry> {
        let numbered = name.strip_suffix(']').and_then(|name| name.rsplit_once('['));
        let (name, copy) = match numbered.map(|(name, copy)| (name, copy.parse())) {
            Some((name, Ok(copy @ ..=MAX_COPY))) => (name, Some(copy)),
            Some(_) => return Err((span, format!("the number of a copy must be from 0 to {MAX_COPY}"))),
            None => (name, None),
        };
        let copies = self.entries.entry(name.to_owned()).or_default();
        // Where a list of all copies and a single copy overlap, the later entry counts.
        let earlier = copies.shift_remove(&copy).unwrap_or_default();
        Ok(copies.entry(copy).or_insert(earlier))
    }

    /// This stack or a nested one, by its id. A stack without an id takes this one.
    fn stack(&mut self, id: &str, depth: usize) -> Option<&mut Self> {
        if self.stack_id.get_or_insert_with(|| id.to_owned()) == id {
            return Some(self);
        }
        self.entries.values_mut().flat_map(IndexMap::values_mut).find_map(|entry| match &entry.nested {
            _ if depth == MAX_DEPTH => None,
            _ if entry.ids == [id] => entry.nested.get_or_insert_default().stack(id, depth + 1),
            Some(Self { stack_id: Some(_), .. }) => entry.nested.as_mut()?.stack(id, depth + 1),
            _ => None,
        })
    }

    /// What runs in the nested stack of this name, as far as the files tell.
    pub fn of_nested(&self, name: &str) -> Self {
        let Some(entry) = self.entries.get(name).and_then(|copies| copies.get(&None)) else {
            return Self::default();
        };
        let nested = entry.nested.clone().unwrap_or_default();
        Self { stack_id: nested.stack_id.or(entry.ids.first().cloned()), ..nested }
    }
}

fn text_of(node: &Node) -> Result<String> {
    node.to_text().ok_or_else(|| (node.span, format!("expected text, found {}", node.kind())))
}

/// A group's ids come as a list, or with commas between them.
fn ids_of(node: &Node) -> Result<Vec<String>> {
    let texts = match &node.data {
        _ if node.is_null() => Vec::new(),
        Data::List(items) => items.iter().map(text_of).collect::<Result<_>>()?,
        _ => vec![text_of(node)?],
    };
    let ids = texts.iter().flat_map(|text| text.split(',')).map(str::trim);
    Ok(ids.filter(|id| !id.is_empty()).map(str::to_owned).collect())
}
