//! Paths that a template names, which are not trusted.

/// `folder/path` with `..` only at its start; `None` if it could lead more than `up` folders above the root that `folder` is
/// relative to.
pub fn within(folder: &str, path: &str, up: usize) -> Option<String> {
    // Windows reads a backslash as a slash, and a colon as a drive or a stream.
    if path.starts_with('/') || path.contains(|c: char| c.is_control() || c == '\\' || c == ':') {
        return None;
    }
    let mut steps = Vec::new();
    for step in folder.split('/').chain(path.split('/')) {
        match step {
            "" | "." => {}
            ".." if steps.pop_if(|last| *last != "..").is_some() => {}
            ".." if steps.len() < up => steps.push(step),
            // It also ignores these at the end of a name.
            _ if step.ends_with([' ', '.']) => return None,
            _ => steps.push(step),
        }
    }
    steps.last().is_some_and(|last| *last != "..").then(|| steps.join("/"))
}

/// With a final slash, unless it is empty.
pub fn folder_of(file: &str) -> &str {
    file.rfind('/').map_or("", |slash| &file[..=slash])
}

#[cfg(test)]
mod tests {
    use super::within;

    #[test]
    fn a_path_stays_below_its_start() {
        assert_eq!(within("a/b/", "./../c//d.yml", 0).as_deref(), Some("a/c/d.yml"));
        for path in ["../x", "a/../../x", "/x", r"..\x", "C:x", ".. /x", "", ".", "a\nb"] {
            assert_eq!(within("", path, 0), None, "{path}");
        }
        assert_eq!(within("../a/", "../b.yml", 1).as_deref(), Some("../b.yml"));
        assert_eq!(within("../a/", "../../b.yml", 1), None);
    }
}
