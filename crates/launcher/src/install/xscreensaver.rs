//! `~/.xscreensaver`, edited in place so that every byte that is not ours stays.
//!
//! A value runs on while its line ends in a backslash. In `programs`, each entry ends in the two
//! characters `\n`. `selected` is an index into that list, and past its end into the system's own
//! entries, which xscreensaver appends.

use std::ops::Range;

const PROGRAMS: &str = "programs";
const SELECTED: &str = "selected";
pub const MODE: &str = "mode";
const ENTRY_END: &str = "\\n";

/// One character for each byte, since comments may be in any encoding.
#[derive(Clone, PartialEq)]
pub struct Preferences(String);

impl Preferences {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(widen(bytes))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        narrow(&self.0)
    }

    /// The whole lines of the last `key`, and where its value starts.
    fn find(&self, key: &str) -> Option<(Range<usize>, usize)> {
        let (mut start, mut end, mut found) = (0, 0, None);
        for line in self.0.split_inclusive('\n') {
            end += line.len();
            if line.trim_end_matches(['\r', '\n']).ends_with('\\') && end < self.0.len() {
                continue;
            }
            let name = self.0[start..end].split_once(':').map(|(name, _)| name);
            if let Some(name) = name.filter(|name| name.trim().eq_ignore_ascii_case(key)) {
                found = Some((start..end, start + name.len() + 1));
            }
            start = end;
        }
        found
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.find(key).map(|(lines, value)| self.0[value..lines.end].trim())
    }

    /// None removes the key.
    pub fn set(&mut self, key: &str, value: Option<&str>) {
        match (self.find(key), value) {
            (Some((lines, _)), None) => self.0.replace_range(lines, ""),
            (Some((lines, start)), Some(value)) => {
                let old = &self.0[start..lines.end];
                let start = start + old.len() - old.trim_start_matches([' ', '\t']).len();
                let end = start + self.0[start..lines.end].trim_ascii_end().len();
                self.0.replace_range(start..end, value);
            }
            (None, Some(value)) => {
                // A blank line, in case the file ends in the middle of a value that runs on.
                while !self.0.is_empty() && (!self.0.ends_with('\n') || self.0.ends_with("\\\n")) {
                    self.0.push('\n');
                }
                self.0 += &format!("{key}:\t{value}\n");
            }
            (None, None) => {}
        }
    }

    pub fn selected(&self) -> Option<usize> {
        self.get(SELECTED)?.parse().ok()
    }

    pub fn select(&mut self, index: Option<usize>) {
        self.set(SELECTED, index.map(|index| index.to_string()).as_deref());
    }

    /// Each from the end of the one before through its own `\n`, if it has one.
    fn entries(&self) -> Vec<Range<usize>> {
        let Some((lines, mut start)) = self.find(PROGRAMS) else { return Vec::new() };
        let list = self.0[start..lines.end].trim_end_matches(['\r', '\n']);
        let spans = list.split_inclusive(ENTRY_END).map(|entry| {
            start += entry.len();
            start - entry.len()..start
        });
        spans.filter(|span| !unfolded(&self.0[span.clone()]).is_empty()).collect()
    }

    /// Each entry's command, without its mark, visual and name.
    pub fn commands(&self) -> Vec<String> {
        let command = |span: Range<usize>| {
            let entry = unfolded(&self.0[span]);
            let entry = entry.trim_start_matches(['-', ' ']);
            let is_visual = |word: &str| !word.contains([' ', '"', '/']);
            let entry = entry
                .split_once(':')
                .filter(|(word, _)| is_visual(word))
                .map_or(entry, |(_, rest)| rest.trim());
            let named = entry.strip_prefix('"').and_then(|rest| rest.split_once('"'));
            String::from_utf8_lossy(&narrow(named.map_or(entry, |(_, rest)| rest.trim()))).into_owned()
        };
        self.entries().into_iter().map(command).collect()
    }

    /// Only at the end, where it moves no entry of the user's. Returns its index.
    pub fn append(&mut self, name: &str, command: &str) -> usize {
        let entry = widen(format!(" \\\n  GL: \"{name}\" {command} {ENTRY_END}").as_bytes());
        let entries = self.entries();
        match (entries.last(), self.find(PROGRAMS)) {
            (Some(last), _) if self.0[last.clone()].ends_with(ENTRY_END) => {
                self.0.insert_str(last.end, &entry)
            }
            (Some(last), _) => {
                let end =
                    last.start + self.0[last.clone()].trim_end_matches([' ', '\t', '\r', '\n', '\\']).len();
                self.0.insert_str(end, &format!(" {ENTRY_END}{entry}"));
            }
            (None, Some((_, start))) => self.0.insert_str(start, &entry),
            (None, None) => self.set(PROGRAMS, Some(&entry)),
        }
        if let Some(selected) = self.selected().filter(|&selected| selected >= entries.len()) {
            self.select(Some(selected + 1));
        }
        entries.len()
    }

    /// The selection stays with its entry, unless this is it.
    pub fn remove(&mut self, index: usize) {
        self.0.replace_range(self.entries()[index].clone(), "");
        if self.entries().is_empty() {
            self.set(PROGRAMS, None);
        }
        if let Some(selected) = self.selected().filter(|&selected| selected > index) {
            self.select(Some(selected - 1));
        }
    }
}

fn widen(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn narrow(text: &str) -> Vec<u8> {
    text.chars().map(|letter| letter as u8).collect()
}

/// An entry on one line, with single spaces and no ending.
fn unfolded(entry: &str) -> String {
    let entry = entry.trim_end_matches(ENTRY_END).replace('\r', "").replace("\\\n", " ");
    entry.trim_end_matches('\\').split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
