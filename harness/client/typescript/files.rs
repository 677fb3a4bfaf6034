//! Parses each file once, and follows a name through imports and exports to its declaration.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use foldhash::{HashMap, HashSet};

use super::written::{Declaration, Form, Link, Module, WHOLE, dotted};
use super::{parse, paths};

/// Computes each value once, while other threads compute other values.
struct Memo<K, V>(Mutex<HashMap<K, Arc<OnceLock<V>>>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let cell = Arc::clone(self.0.lock().expect("no thread panics here").entry(key).or_default());
        cell.get_or_init(compute).clone()
    }
}

/// A name that a module declares.
#[derive(Clone)]
pub struct Symbol {
    pub module: Arc<Module>,
    pub path: String,
}

impl PartialEq for Symbol {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.module, &other.module) && self.path == other.path
    }
}

impl Symbol {
    pub fn all_in(module: &Arc<Module>) -> impl Iterator<Item = Self> {
        module.types.keys().map(|path| Self { module: Arc::clone(module), path: path.clone() })
    }

    pub fn declarations(&self) -> &[Declaration] {
        self.module.types.get(&self.path).map_or(&[], Vec::as_slice)
    }

    pub fn is(&self, form: Form) -> bool {
        self.declarations().iter().any(|it| it.form == form)
    }

    pub fn is_class(&self) -> bool {
        self.is(Form::Class) || self.is(Form::AbstractClass)
    }

    pub fn is_generic(&self) -> bool {
        self.declarations().iter().any(|it| !it.generics.is_empty())
    }

    /// Its namespace, and its name in there.
    pub fn split(&self) -> (&str, &str) {
        self.path.rsplit_once('.').unwrap_or(("", &self.path))
    }
}

/// Types and values have names of their own. A class is both.
#[derive(Clone, Copy)]
pub enum Space {
    Types,
    Values,
}

#[derive(Default)]
pub struct Files {
    modules: Memo<PathBuf, Arc<Module>>,
    imports: Memo<(PathBuf, String), Option<Arc<Module>>>,
    entries: Memo<PathBuf, Vec<Arc<Module>>>,
    packages: Memo<Vec<PathBuf>, Arc<[Arc<Module>]>>,
}

impl Files {
    pub fn module(&self, file: &Path) -> Arc<Module> {
        self.modules.get(file.into(), || {
            let source = std::fs::read_to_string(file).unwrap_or_default();
            Arc::new(parse::module(file, &source))
        })
    }

    fn import(&self, importer: &Module, specifier: &str) -> Option<Arc<Module>> {
        let folder = importer.file.parent()?;
        let find = || paths::resolve(folder, specifier).map(|it| self.module(&it));
        self.imports.get((folder.into(), specifier.into()), find)
    }

    /// Where the types of a file that runs start: beside it, and at the entries of its package.
    pub fn entries(&self, file: &Path) -> Vec<Arc<Module>> {
        self.entries.get(file.into(), || {
            let of_package = paths::package_of(file).map(paths::entries).unwrap_or_default();
            let index = file.parent().filter(|_| paths::is_typescript(file)).and_then(paths::typed);
            paths::typed(file).iter().chain(&of_package).chain(&index).map(|it| self.module(it)).collect()
        })
    }

    /// The modules that those entries lead to within the package, the nearest first.
    pub fn package(&self, file: &Path) -> Arc<[Arc<Module>]> {
        let mut all = self.entries(file);
        self.packages.get(all.iter().map(|it| it.file.clone()).collect(), || {
            let mut seen = HashSet::default();
            all.retain(|it| seen.insert(Arc::as_ptr(it)));
            let mut next = 0;
            while let Some(module) = all.get(next).cloned() {
                let near = module.mentions.iter().filter(|it| it.starts_with('.'));
                let imported = near.filter_map(|it| self.import(&module, it));
                all.extend(imported.filter(|it| seen.insert(Arc::as_ptr(it))));
                next += 1;
            }
            all.into()
        })
    }

    /// What a name means in a namespace of a module.
    pub fn find(&self, module: &Arc<Module>, namespace: &str, link: &Link, space: Space) -> Option<Symbol> {
        let mut search = Search { files: self, space, seen: HashSet::default() };
        if let Some(from) = &link.from {
            return search.exported(&self.import(module, from)?, &link.path);
        }
        let outer = namespace.rmatch_indices('.').map(|(at, _)| &namespace[..at]);
        let paths =
            Vec::from_iter([namespace].into_iter().chain(outer).chain([""]).map(|it| dotted(it, &link.path)));
        paths.iter().find_map(|path| search.local(module, path)).or_else(|| {
            // Files without imports, and those that open one module again, share their names.
            let is_shared = module.imports.is_empty() && paths::is_typescript(&module.file);
            let others = is_shared.then(|| self.package(&module.file))?;
            let open = others.iter().filter(|it| it.imports.is_empty());
            open.flat_map(|other| paths.iter().map(move |path| (other, path)))
                .find_map(|it| search.own(it.0, it.1))
        })
    }

    pub fn is_exported(&self, symbol: &Symbol, by: &Arc<Module>) -> bool {
        let mut search = Search { files: self, space: Space::Types, seen: HashSet::default() };
        search.exported(by, &symbol.path).as_ref() == Some(symbol)
    }
}

struct Search<'f> {
    files: &'f Files,
    space: Space,
    /// Modules may import and export in circles.
    seen: HashSet<(*const Module, String, bool)>,
}

/// The link that the path starts with, and the whole path that it leads to.
fn linked<'m>(links: &'m HashMap<String, Link>, path: &str) -> Option<(&'m Link, String)> {
    let mut ends = path.match_indices('.').map(|(at, _)| at).chain([path.len()]);
    ends.find_map(|end| {
        let link = links.get(&path[..end])?;
        Some((link, dotted(&link.path, path[end..].trim_start_matches('.'))))
    })
}

impl Search<'_> {
    /// A link that leads back to itself, as in `import A = A.B`, makes ever longer paths.
    const LONGEST_PATH: usize = 300;

    fn is_new(&mut self, module: &Arc<Module>, path: &str, is_export: bool) -> bool {
        path.len() < Self::LONGEST_PATH && self.seen.insert((Arc::as_ptr(module), path.into(), is_export))
    }

    fn own(&self, module: &Arc<Module>, path: &str) -> Option<Symbol> {
        let is_declared = match self.space {
            Space::Types => module.types.contains_key(path),
            Space::Values => module.values.contains_key(path) || module.types.contains_key(path),
        };
        is_declared.then(|| Symbol { module: Arc::clone(module), path: path.into() })
    }

    fn follow(&mut self, module: &Arc<Module>, (link, path): (&Link, String)) -> Option<Symbol> {
        match &link.from {
            Some(from) => self.exported(&self.files.import(module, from)?, &path),
            None => self.local(module, &path),
        }
    }

    fn local(&mut self, module: &Arc<Module>, path: &str) -> Option<Symbol> {
        self.own(module, path).or_else(|| {
            let link = linked(&module.imports, path).filter(|_| self.is_new(module, path, false))?;
            self.follow(module, link)
        })
    }

    fn exported(&mut self, module: &Arc<Module>, path: &str) -> Option<Symbol> {
        if !self.is_new(module, path, true) {
            return None;
        }
        if let Some(link) = linked(&module.exports, path) {
            return self.follow(module, link);
        }
        let in_whole = module.exports.get(WHOLE).and_then(|whole| {
            let inner = if path == "default" { "" } else { path.strip_prefix("default.").unwrap_or(path) };
            self.local(module, &dotted(&whole.path, inner))
        });
        in_whole.or_else(|| self.own(module, path)).or_else(|| {
            module.stars.iter().find_map(|from| self.exported(&self.files.import(module, from)?, path))
        })
    }
}
