//! Allows or blocks crawlers by editing a user's own text.

use rustc_hash::FxHashSet;

use super::editor::{Editor, NewGroup, create_broken_agent_error};
use super::inheritance::AccessModel;
use super::validation::{reject_misspelt_name, validate_name};
use crate::analysis::diff::compare::diff;
use crate::analysis::diff::search::Change;
use crate::robots::file::Robots;
use crate::robots::options::Options;
use crate::syntax::key::Key;
use crate::syntax::line::Record;
use crate::text::error::Error;
use crate::text::limits::READ_BYTES;

/// What to do for a crawler.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Permission {
    /// Undo a [`Block`](Self::Block). Without one to undo, lift a rule that blocks the whole site;
    /// narrower rules, the crawler's own and those for `*`, then apply.
    Allow,
    /// Block the whole site. The crawler's previous lines become marked comments.
    Block,
}

impl Robots<'_> {
    /// The source, edited so that `crawlers` are allowed or blocked. Comments stay. Crawlers that
    /// fall back to one of those names change with it, so show the [`diff`](crate::diff).
    ///
    /// ```
    /// use robotscope::{Robots, generate::Permission};
    ///
    /// let edited = Robots::parse("User-agent: *\nDisallow: /\nDisallow: /cart\n")?.with_access(&["bingbot"], Permission::Allow)?;
    /// assert!(edited.ends_with(b"\nUser-agent: bingbot\nDisallow: /cart\n"));
    /// # Ok::<(), robotscope::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::InvalidValue`] or [`Error::MisleadingValue`] for a bad name, and [`Error::NotEditable`].
    pub fn with_access(&self, crawlers: &[impl AsRef<str>], permission: Permission) -> Result<Vec<u8>, Error> {
        let robots = Robots::parse_with(self.source(), &Options { dialect: self.dialect(), ..Options::default() })?;
        let model = AccessModel::new(&robots);
        let (mut names, mut seen) = (Vec::new(), FxHashSet::default());
        for name in crawlers {
            let name = validate_name(name.as_ref())?;
            if !model.has_own_group(name) {
                reject_misspelt_name(name)?;
            }
            names.extend(seen.insert(name.to_ascii_lowercase()).then_some(name));
        }
        if let Some(cause) = robots.unreadable() {
            return Err(Error::NotEditable(cause));
        }
        let edited = match permission {
            Permission::Block => block_crawlers(&model, &names)?,
            Permission::Allow => undo_or_lift_blocks(&model, &names)?,
        };
        // Removing a line from a longer file would also make crawlers read lines that they ignore now.
        if edited != robots.source() && edited.len().max(robots.source().len()) > READ_BYTES {
            return Err(Error::NotEditable("The edit would fall past the 512,000 bytes that crawlers read.".into()));
        }
        reject_side_effects(&model, &edited, &names)?;
        Ok(edited)
    }
}

/// Bing or Yandex can ignore a User-agent line that Google reads, so an edit above it gives its rules to another group.
fn reject_side_effects(model: &AccessModel, edited: &[u8], names: &[&str]) -> Result<(), Error> {
    let robots = model.get_robots();
    let is_edited = |name: &[u8]| names.iter().any(|other| other.as_bytes().eq_ignore_ascii_case(name));
    for crawler in ["bingbot", "YandexBot"] {
        let dialect = robots.get_reading(robots.select_reading(crawler.as_bytes())).dialect();
        let is_unread_agent = |record: Record| record.key == Key::UserAgent && !record.is_read_by(dialect);
        let Some(line) = robots.iter_lines().find(|line| line.record.is_some_and(is_unread_agent)) else { continue };
        let edited_robots = robots.reparse(edited)?;
        let edited_model = AccessModel::new(&edited_robots);
        let obeyed_names = [model.get_obeyed_name(crawler), edited_model.get_obeyed_name(crawler)];
        let is_target = is_edited(crawler.as_bytes()) || obeyed_names.into_iter().flatten().any(is_edited);
        let affects_crawler = |change: &Change| change.agents.iter().any(|agent| agent.eq_ignore_ascii_case(crawler));
        if !is_target && diff(robots, &edited_robots)?.changes.iter().any(affects_crawler) {
            return Err(create_broken_agent_error(line.number as usize - 1));
        }
    }
    Ok(())
}

fn block_crawlers(model: &AccessModel, names: &[&str]) -> Result<Vec<u8>, Error> {
    let mut editor = Editor::new(model.get_robots())?;
    // A block that is inherited from another edit ends when that edit is undone.
    let inherits_marked_block = |name: &str| !model.has_own_group(name) && has_marked_block(model, &editor, name);
    let targets = try_filter(names, |name| Ok(!model.is_fully_blocked(name)? || inherits_marked_block(name)))?;
    if targets.is_empty() {
        return Ok(model.get_robots().source().to_vec());
    }
    // Markers tell these blocks from the owner's. A file without groups has nothing to restore.
    let has_groups = !model.get_robots().get_document().groups.is_empty();
    let marked_names = targets.iter().copied().filter(|name| has_groups && !model.has_own_group(name)).collect();
    targets.iter().for_each(|name| editor.disable_crawler(name));
    editor.finish(&[NewGroup { names: targets, marked_names, body: vec![b"Disallow: /".to_vec()] }])
}

/// Undoes the marked blocks among `names`. Only if there is none does it lift the owner's own blocks.
fn undo_or_lift_blocks(model: &AccessModel, names: &[&str]) -> Result<Vec<u8>, Error> {
    let editor = Editor::new(model.get_robots())?;
    let marked_names =
        try_filter(names, |name| Ok(has_marked_block(model, &editor, name) && model.is_blocked_by_default(name)?))?;
    if marked_names.is_empty() {
        return allow_crawlers(model, names);
    }
    let restored_source = allow_crawlers(model, &marked_names)?;
    // If the user deleted the displaced rules, the restored lines can join the block.
    let restored_robots = model.get_robots().reparse(&restored_source)?;
    let restored = AccessModel::new(&restored_robots);
    allow_crawlers(&restored, &try_filter(&marked_names, |name| restored.is_fully_blocked(name))?)
}

fn allow_crawlers(model: &AccessModel, names: &[&str]) -> Result<Vec<u8>, Error> {
    let robots = model.get_robots();
    let targets = try_filter(names, |name| model.is_blocked_by_default(name))?;
    if targets.is_empty() {
        return Ok(robots.source().to_vec());
    }
    let mut editor = Editor::new(robots)?;
    let restored_names: FxHashSet<&str> =
        targets.iter().copied().filter(|name| has_marked_block(model, &editor, name)).collect();
    targets.iter().for_each(|name| editor.restore_crawler(name));
    let detached_source = editor.finish(&[])?;
    let detached_robots = robots.reparse(&detached_source)?;
    let detached = AccessModel::new(&detached_robots);

    // A crawler inherits the rules that its fallback would have if that were not blocked.
    let mut fallbacks: Vec<&str> = targets.iter().filter_map(|name| detached.get_fallback(name)).collect();
    fallbacks.sort_unstable();
    fallbacks.dedup();
    let blocked_fallbacks = try_filter(&fallbacks, |name| detached.is_fully_blocked(name))?;
    let baseline_source = allow_crawlers(&detached, &blocked_fallbacks)?;
    let baseline_robots = robots.reparse(&baseline_source)?;
    let baseline = AccessModel::new(&baseline_robots);

    let mut groups: Vec<NewGroup> = Vec::new();
    for name in targets {
        let is_restored = restored_names.contains(name);
        let is_still_blocked =
            if is_restored { detached.is_fully_blocked(name)? } else { detached.is_blocked_by_default(name)? };
        let Some(body) = model.build_group_body(name, &baseline, is_restored, is_still_blocked)? else { continue };
        match groups.iter_mut().find(|group| group.body == body) {
            Some(group) => group.names.push(name),
            None => groups.push(NewGroup { names: vec![name], marked_names: Vec::new(), body }),
        }
    }
    Editor::new(&detached_robots)?.finish(&groups)
}

fn has_marked_block(model: &AccessModel, editor: &Editor, name: &str) -> bool {
    model.get_obeyed_name(name).is_some_and(|obeyed| editor.is_marked(obeyed))
}

fn try_filter<'n>(names: &[&'n str], predicate: impl Fn(&str) -> Result<bool, Error>) -> Result<Vec<&'n str>, Error> {
    names.iter().filter_map(|&name| predicate(name).map(|passes| passes.then_some(name)).transpose()).collect()
}
