//! Paths that a template names, which are not trusted.

/// `folder/path` without `.` and `..`; `None` if it could lead out of the root that `folder` is relative to.
pub fn within(folder: &str, path: &str) -> Option<String> {
    // Windows reads a backslash as a slash, and a colon as a drive or a stream.
    if path.starts_with('/') || path.contains(|c: char| c.is_control() || c == '\\' || c == ':') {
        return None;
    }
    let mut steps = Vec::new();
    for step in folder.split('/').chain(path.split('/')) {
        match step {
            "" | "." => {}
            ".." => _ = steps.pop()?,
            // It also ignores these at the end of a name.
            _ if step.ends_with([' ', '.']) => return None,
            _ => steps.push(step),
        }
    }
    (!steps.is_empty()).then(|| steps.join("/"))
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
        assert_eq!(within("a/b/", "./../c//d.yml").as_deref(), Some("a/c/d.yml"));
        for path in ["../x", "a/../../x", "/x", r"..\x", "C:x", ".. /x", "", ".", "a\nb"] {
            assert_eq!(within("", path), None, "{path}");
        }
    }
}
