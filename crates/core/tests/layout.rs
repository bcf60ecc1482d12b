//! The import direction of `docs/architecture.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each layer imports only from those before it.
const LAYERS: [&str; 14] = [
    "text",
    "dialect",
    "url",
    "catalogue",
    "syntax",
    "matcher",
    "robots",
    "proof",
    "analysis",
    "input",
    "lint",
    "edit",
    "evaluate",
    "report",
];

/// The source of each module, by its path, without comments or unit tests.
type Modules = BTreeMap<String, String>;

fn read_modules(directory: &Path, prefix: &str, modules: &mut Modules) {
    for path in fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        if path.is_dir() {
            read_modules(&path, &format!("{prefix}{name}::"), modules);
        } else if name != "lib" && path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            let lines = source.lines().take_while(|line| *line != "#[cfg(test)]");
            let code: Vec<_> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            let module =
                if name == "mod" { prefix.trim_end_matches(':').to_owned() } else { format!("{prefix}{name}") };
            modules.insert(module, code.join("\n"));
        }
    }
}

/// The modules that `module` names. The crate root is the empty string.
fn find_imports(module: &str, modules: &Modules) -> BTreeSet<String> {
    let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
    let mut imports = BTreeSet::new();
    for path in modules[module].split(|character: char| !character.is_alphanumeric() && !"_:".contains(character)) {
        let mut target = match path.split_once("::") {
            Some(("crate", "lint")) => continue, // A visibility: `pub(in crate::lint)`.
            Some(("crate", rest)) => rest.to_owned(),
            Some(("super", rest)) => format!("{parent}::{rest}"),
            Some((child, _)) if modules.contains_key(&format!("{module}::{child}")) => format!("{module}::{path}"),
            _ => continue,
        };
        while !target.is_empty() && !modules.contains_key(&target) {
            target.truncate(target.rfind("::").unwrap_or(0));
        }
        imports.extend((target != module).then_some(target));
    }
    imports
}

fn find_violations(modules: &Modules) -> Vec<String> {
    let get_layer = |module: &str| LAYERS.iter().position(|layer| module.split("::").next() == Some(layer));
    let mut graph: BTreeMap<_, _> =
        modules.keys().map(|module| (module.clone(), find_imports(module, modules))).collect();
    let mut violations = Vec::new();
    for (module, imports) in &graph {
        violations.extend(get_layer(module).is_none().then(|| format!("{module} is in no layer")));
        let is_forbidden = |import: &&String| import.is_empty() || get_layer(import) > get_layer(module);
        violations
            .extend(imports.iter().filter(is_forbidden).map(|import| format!("{module} imports crate::{import}")));
    }
    // Removing modules that import nothing, or that nothing imports, leaves only the cycles.
    loop {
        let previous = graph.clone();
        graph.retain(|module, imports| {
            imports.iter().any(|import| previous.contains_key(import))
                && previous.values().any(|others| others.contains(module))
        });
        if graph.len() == previous.len() {
            break;
        }
    }
    violations.extend(graph.into_keys().map(|module| format!("{module} is in an import cycle")));
    violations
}

#[test]
fn imports_follow_the_layers_and_have_no_cycle() {
    let mut modules = Modules::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut modules);
    assert!(modules.contains_key("lint::checks::missing_colon"));
    assert_eq!(find_violations(&modules), [""; 0]);
}

#[test]
fn each_kind_of_violation_is_detected() {
    let sources = [
        ("text", "use crate::lint::a::A;"),
        ("url", "use crate::Robots;"),
        ("lint::a", "use super::b::B;"),
        ("lint::b", "use crate::lint::a::{A, C};"),
    ];
    let modules = sources.into_iter().map(|(module, source)| (module.to_owned(), source.to_owned())).collect();
    let expected = [
        "text imports crate::lint::a",
        "url imports crate::",
        "lint::a is in an import cycle",
        "lint::b is in an import cycle",
    ];
    assert_eq!(find_violations(&modules), expected);
}
