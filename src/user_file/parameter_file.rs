//! The file of `--params`: a map of names to values, ROS's list of pairs, or a reply of `GetStack`.

use super::{Fault, LocatedError, UserFile};
use crate::collections::IndexMap;
use crate::report::{Diagnostic, reading};
use crate::source::{Node, Span};
use crate::value::Value;

const PSEUDO_PREFIX: &str = "ALIYUN::";
/// The members of a reply that are also pseudo parameters.
const REPLY_KEYS: [(&str, &str); 3] =
    [("StackName", "ALIYUN::StackName"), ("StackId", "ALIYUN::StackId"), ("RegionId", "ALIYUN::Region")];

/// The value that a file has for one parameter.
#[derive(Clone, Debug)]
pub struct Entry {
    pub value: Value,
    /// The same for a parameter that takes text: `no` and `010` are as they are written.
    pub as_written: Value,
    /// Whether it is one of ROS's pairs, which may come from a running stack.
    pub is_listed: bool,
    /// Whether nothing follows its name, as when `#` has made a comment of its text.
    pub is_blank: bool,
    span: Span,
}

/// The values of a file, by parameter name.
pub struct ParameterFile {
    pub entries: IndexMap<String, Entry>,
    pub findings: Vec<Diagnostic>,
}

impl ParameterFile {
    pub fn read(content: &[u8]) -> Result<Self, LocatedError> {
        let source = UserFile::load(content, "the parameter file");
        let line = |span| source.document.map.excerpt(span).line;
        let repeated = |span, earlier_line| {
            let key = format!("the key in line {} of the parameter file", line(span));
            reading::repeated_key(&key, Span::ROOT, earlier_line)
        };
        let mut file =
            Self { entries: IndexMap::default(), findings: Vec::from_iter(source.assumed_encoding()) };
        for key in &source.document.repeated_keys {
            file.findings.push(repeated(*key, reading::overridden_line(&source.document, *key)));
        }
        for (name, mut entry) in source.read(None, entries)? {
            if let Some(earlier) = file.entries.get(&name).filter(|_| !name.starts_with(PSEUDO_PREFIX)) {
                let differs = earlier.as_written != entry.as_written;
                file.findings.push(repeated(entry.span, differs.then(|| line(earlier.span))));
            }
            let place = source.document.map.excerpt(entry.span);
            let written = place.text[place.marked].to_lowercase();
            entry.is_blank = entry.value.is_null() && !written.ends_with("null") && !written.ends_with('~');
            file.entries.insert(name, entry);
        }
        Ok(file)
    }
}

impl Entry {
    fn new(node: &Node, is_listed: bool) -> Self {
        let text = |node: &Node| node.to_text().map_or_else(|| node.to_value(), Value::from);
        let as_written =
            node.as_list().map_or_else(|| text(node), |items| Value::List(items.iter().map(text).collect()));
        Self { value: node.to_value(), as_written, is_listed, is_blank: false, span: node.span }
    }

    /// Whether ROS has put asterisks in the place of a secret.
    pub fn is_masked(&self) -> bool {
        self.value.as_str().is_some_and(|text| text.len() >= 3 && text.bytes().all(|byte| byte == b'*'))
    }

    /// Whether it is a pseudo parameter in a list from ROS, which lists them all, whether used or not.
    pub fn is_pseudo(&self, name: &str) -> bool {
        self.is_listed && name.starts_with(PSEUDO_PREFIX)
    }
}

fn entries(root: &Node) -> Result<Vec<(String, Entry)>, Fault> {
    let listed = root.get("Parameters").filter(|values| values.as_scalar().is_none());
    let is_reply = root.get("RequestId").is_some();
    if is_reply && listed.is_none() && root.get("StackId").is_none() {
        return Err((root.span, "this reply is not about a stack; did the call fail?".into()));
    }
    let keys = REPLY_KEYS.iter().filter(|_| is_reply || listed.is_some());
    let mut entries: Vec<_> =
        keys.filter_map(|(key, name)| Some(((*name).to_owned(), Entry::new(root.get(key)?, true)))).collect();
    let Some(values) = listed.or((!is_reply).then_some(root)) else { return Ok(entries) };
    match (values.as_map(), values.as_list()) {
        (Some(members), _) => {
            entries.extend(members.iter().map(|(name, value)| (name.into(), Entry::new(value, false))))
        }
        (_, Some(pairs)) => {
            for pair in pairs {
                let malformed = || (pair.span, "expected `ParameterKey` and `ParameterValue`".to_owned());
                let name = pair.get("ParameterKey").and_then(Node::to_text).ok_or_else(malformed)?;
                match pair.get("ParameterValue") {
                    Some(value) => entries.push((name, Entry::new(value, true))),
                    // A reply leaves out what is null.
                    None if is_reply => {}
                    None => return Err(malformed()),
                }
            }
        }
        _ => return Err((values.span, "expected a map of parameter names to values".into())),
    }
    Ok(entries)
}
