//! YAML events to nodes: anchors, merges, short tags, and scalars resolved as in YAML 1.1.

use std::ops::Range;

use ecow::EcoString;
use granit_parser::{Event, Options, Parser, ScalarStyle, StrInput, Tag};

use super::builder::{self, Builder, Parent, Slot};
use super::scalar::BooleanWord;
use super::{Data, Fault, Members, Node, Tagged, scalar, slips};
use crate::collections::HashMap;
use crate::value::Value;

type Located<'a> = (Event<'a>, Range<usize>);

pub(super) fn parse(text: &str) -> Result<(Node, Builder), Fault> {
    let mut options = Options::default();
    // The size of the file bounds them.
    options.max_buffered_comment_events = usize::MAX;
    let mut reader = Reader {
        text,
        parser: Parser::with_options(StrInput::new(text), options),
        builder: Builder::new(text.len()),
        anchors: HashMap::default(),
    };
    let first = reader.next()?;
    if matches!(first.0, Event::StreamEnd { .. }) {
        return Err(Fault::at(0, "the file is empty"));
    }
    let root = reader.node(first, Slot::ROOT)?;
    loop {
        match reader.next()? {
            (Event::StreamEnd { .. }, _) => return Ok((root, reader.builder)),
            // A closing `---` opens a document with nothing in it.
            (Event::Scalar { value, .. }, _) if scalar::resolve(&value).is_null() => {}
            (_, range) => {
                return Err(Fault::at(range.start, "a second YAML document starts here; a template is one"));
            }
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    parser: Parser<'a, StrInput<'a>>,
    builder: Builder,
    anchors: HashMap<usize, Node>,
}

impl<'a> Reader<'a> {
    /// The next event that is part of a node, or ends the stream.
    fn next(&mut self) -> Result<Located<'a>, Fault> {
        loop {
            let Some(next) = self.parser.next_event() else {
                return Ok((Event::stream_end(), 0..0));
            };
            let (event, span) = next.map_err(|error| {
                let (offset, problem) = (error.marker().byte_offset().unwrap_or(0), error.info());
                match problem.contains("recursion limit") {
                    true => builder::too_deep(offset),
                    false => Fault::at(offset, format!("invalid YAML: {problem}")),
                }
            })?;
            let is_end = matches!(
                event,
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } | Event::StreamEnd { .. }
            );
            if matches!(event, Event::Comment { .. }) {
                self.builder.loose_comments.extend(span.byte_range());
            } else if is_end || event.is_node() {
                let range = span.byte_range().unwrap_or_default();
                if let Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. } = &event
                    && !value.is_ascii()
                    && let Some(slip) = slips::around(range.start, self.text)
                {
                    return Err(slip);
                }
                return Ok((event, range));
            }
        }
    }

    fn node(&mut self, (event, range): Located<'a>, slot: Slot<'_>) -> Result<Node, Fault> {
        if let Some(anchor) = event.alias_id() {
            let anchored = self
                .anchors
                .get(&anchor)
                .ok_or_else(|| Fault::at(range.start, "this alias contains itself"))?;
            self.builder.afford(anchored, range.start)?;
            return self.builder.copy(anchored, slot);
        }
        let (anchor, start) = (event.anchor_id(), range.start);
        if anchor.is_some() && event.scalar().is_some() && range.is_empty() {
            return Err(Fault::at(start, format!("this anchor has no value; {}", slips::QUOTE_IT)));
        }
        let tag = event.tag().filter(|tag| !is_standard(tag)).map(function_of);
        let node = match tag.as_ref().and_then(Option::as_deref) {
            Some(function) => {
                let call = self.builder.open(slot, range.clone(), event.scalar().is_some())?;
                let argument = self.short_tag_argument(function, (event, range), call)?;
                call.with(Data::Map(Members::from_iter([(function.into(), argument)])))
            }
            None => self.content((event, range), slot)?,
        };
        self.builder.tags.extend(tag.map(|function| Tagged { span: node.span, function }));
        if let Some(anchor) = anchor {
            self.builder.afford(&node, start)?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(node)
    }

    fn short_tag_argument(
        &mut self,
        function: &str,
        located: Located<'a>,
        call: Parent,
    ) -> Result<Node, Fault> {
        let slot = call.member(function, None);
        let dotted = located.0.scalar().filter(|_| function == "Fn::GetAtt");
        let Some(parts) = dotted.and_then(|(text, _)| split_attribute(text)) else {
            return self.content(located, slot);
        };
        let list = self.builder.open(slot, located.1.clone(), true)?;
        let mut items = Vec::new();
        for (index, part) in parts.into_iter().enumerate() {
            let item = self.builder.open(list.item(index), located.1.clone(), true)?;
            items.push(item.with(Data::Scalar(part.into())));
        }
        Ok(list.with(Data::List(items)))
    }

    fn content(&mut self, (event, range): Located<'a>, slot: Slot<'_>) -> Result<Node, Fault> {
        let parent = self.builder.open(slot, range.clone(), event.scalar().is_some())?;
        let data = match event {
            Event::Scalar { value, style, tag, .. } => {
                let is_plain = matches!(style, ScalarStyle::Plain { .. });
                let is_text =
                    tag.as_deref().and_then(Tag::core_suffix).map_or(!is_plain, |core| core == "str");
                let scalar = if is_text { (*value).into() } else { scalar::resolve(&value) };
                let word = matches!(scalar, Value::Bool(_)).then(|| BooleanWord::of(&value)).flatten();
                return Ok(Node { word, ..parent.with(Data::Scalar(scalar)) });
            }
            Event::SequenceStart { .. } => Data::List(self.items(parent)?),
            Event::MappingStart { .. } => Data::Map(self.entries(parent)?),
            _ => return Err(Fault::at(range.start, "invalid YAML: a value is missing")),
        };
        Ok(parent.with(data))
    }

    fn items(&mut self, parent: Parent) -> Result<Vec<Node>, Fault> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd { .. }, _) => return Ok(items),
                item => items.push(self.node(item, parent.item(items.len()))?),
            }
        }
    }

    fn entries(&mut self, parent: Parent) -> Result<Members, Fault> {
        let mut entries = Members::default();
        let mut merges = Vec::new();
        loop {
            let (key, is_plain, range) = match self.next()? {
                (Event::MappingEnd { .. }, _) => break,
                (Event::Scalar { value, style, tag: None, .. }, range) => {
                    (EcoString::from(&*value), matches!(style, ScalarStyle::Plain { .. }), range)
                }
                (_, range) => return Err(Fault::at(range.start, "a key must be plain text or a number")),
            };
            let value = self.next()?;
            let mut node = self.node(value, parent.member(&key, Some(range.clone())))?;
            node.numeric_key = None;
            if is_plain && key == "<<" {
                merges.push((node, range));
                continue;
            }
            if is_plain
                && key.starts_with(|c: char| !c.is_alphabetic())
                && let Value::Number(number) = scalar::resolve(&key)
            {
                node.numeric_key = Some(number);
            }
            self.builder.insert(&mut entries, key, node);
        }
        for (merge, range) in merges {
            self.merge(&merge, range, parent, &mut entries)?;
        }
        Ok(entries)
    }

    /// Adds the members of `<<` that the map does not set itself.
    fn merge(
        &mut self,
        merge: &Node,
        range: Range<usize>,
        parent: Parent,
        entries: &mut Members,
    ) -> Result<(), Fault> {
        for source in merge.as_list().unwrap_or(std::slice::from_ref(merge)) {
            let members = source.as_map().ok_or_else(|| Fault::at(range.start, "`<<` takes only maps"))?;
            for (key, member) in members {
                if entries.get(key).is_none() {
                    self.builder.afford(member, range.start)?;
                    entries.insert(key.clone(), self.builder.copy(member, parent.member(key, None))?);
                }
            }
        }
        Ok(())
    }
}

fn is_standard(tag: &Tag) -> bool {
    tag.is_yaml_core_schema() || tag.parts() == ("tag:yaml.org,2002:", "timestamp")
}

/// The key of the call that a short tag such as `!Sub` abbreviates.
fn function_of(tag: &Tag) -> Option<String> {
    match tag.parts() {
        ("!", "Ref") => Some("Ref".into()),
        ("!", name) if !name.is_empty() => Some(format!("Fn::{name}")),
        _ => None,
    }
}

/// `!GetAtt` splits at the last dot, except that `Outputs.x` of a nested stack is one attribute.
fn split_attribute(dotted: &str) -> Option<[&str; 2]> {
    let (resource, _) = dotted.rsplit_once('.')?;
    let resource = resource.strip_suffix(".Outputs").unwrap_or(resource);
    Some([resource, &dotted[resource.len() + 1..]])
}
