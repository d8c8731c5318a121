//! The crate's own source files, and what each names in the others.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// A module's path from the crate's root.
pub type Module = Vec<String>;

/// The code of each module, without its comments.
pub struct Sources(BTreeMap<Module, String>);

/// A path in the code, and the name that it goes by there.
struct Import {
    path: Vec<String>,
    name: String,
}

impl Sources {
    /// Each file is a path under `src` and its text.
    pub fn new(files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<str>)>) -> Self {
        let module = |path: &Path| {
            let path = path.with_extension("");
            let names = path.iter().map(|name| name.to_str().unwrap().to_owned());
            names.filter(|name| !["mod", "lib"].contains(&name.as_str())).collect()
        };
        let code = |text: &str| {
            Vec::from_iter(text.lines().filter(|line| !line.trim().starts_with("//"))).join("\n")
        };
        Self(files.into_iter().map(|(path, text)| (module(path.as_ref()), code(text.as_ref()))).collect())
    }

    pub fn of_the_crate() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let is_in_library =
            |path: &PathBuf| path.extension() == Some("rs".as_ref()) && *path != root.join("main.rs");
        let read = |path: PathBuf| {
            (path.strip_prefix(&root).unwrap().to_owned(), fs::read_to_string(&path).unwrap())
        };
        let sources = Self::new(files_under(&root).into_iter().filter(is_in_library).map(read));
        assert!(sources.0.len() > 1, "the sources were not found");
        sources
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Module, &str)> {
        self.0.iter().map(|(module, code)| (module, code.as_str()))
    }

    /// Each item that a module names outside its tests, with the module that defines it.
    pub fn named_by(&self, module: &Module) -> Vec<(Module, String)> {
        let imports = self.paths(module, &["use", "crate", "super"]).into_iter();
        imports.map(|import| (self.owner(module, &import.path), import.name)).collect()
    }

    /// The paths in a module that begin with one of these keywords.
    fn paths(&self, module: &Module, keywords: &[&str]) -> Vec<Import> {
        let tokens: Vec<_> = outside_inline_modules(&self.0[module]).flat_map(tokens).collect();
        let mut tokens = tokens.into_iter().peekable();
        let mut imports = Vec::new();
        while let Some(token) = tokens.next() {
            if token == "use" {
                read_tree(&mut tokens, Vec::new(), &mut imports);
            } else if keywords.contains(&token) && tokens.next_if_eq(&"::").is_some() {
                read_tree(&mut tokens, vec![token.into()], &mut imports);
            }
        }
        imports
    }

    /// The module that defines what `path` names in `from`, through any re-exports.
    fn owner(&self, from: &Module, path: &[String]) -> Module {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if index == 0 => break,
                _ => {
                    let source =
                        self.paths(&module, &["use"]).into_iter().find(|import| import.name == *name);
                    return source.map_or(module.clone(), |import| self.owner(&module, &import.path));
                }
            }
        }
        module
    }
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// Leaves out the lines of inline modules. Those modules are mostly tests, and their `super` is the file itself.
fn outside_inline_modules(code: &str) -> impl Iterator<Item = &str> {
    let mut is_inside = false;
    code.lines().filter(move |line| {
        is_inside = if is_inside {
            *line != "}"
        } else {
            line.split(' ').take(2).any(|word| word == "mod") && line.ends_with('{')
        };
        !is_inside
    })
}

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Splits code into words, `::` and single punctuation marks.
fn tokens(code: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), code.trim_start());
    while let Some(first) = rest.chars().next() {
        let word = rest.len() - rest.trim_start_matches(is_letter).len();
        let (token, after) =
            rest.split_at(if rest.starts_with("::") { 2 } else { word.max(first.len_utf8()) });
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

type Tokens<'a> = std::iter::Peekable<std::vec::IntoIter<&'a str>>;

/// Reads a use tree such as `a::{b, c::d as e}`, and prefixes each of its imports with `path`.
fn read_tree(tokens: &mut Tokens, mut path: Vec<String>, imports: &mut Vec<Import>) {
    if tokens.next_if_eq(&"{").is_some() {
        loop {
            read_tree(tokens, path.clone(), imports);
            if tokens.next() != Some(",") {
                return;
            }
        }
    }
    let Some(word) = tokens.next_if(|token| token.starts_with(is_letter) || *token == "*") else { return };
    path.push(word.into());
    if tokens.next_if_eq(&"::").is_some() {
        return read_tree(tokens, path, imports);
    }
    let name = tokens.next_if_eq(&"as").and_then(|_| tokens.next()).unwrap_or(word);
    imports.push(Import { path, name: name.into() });
}
