//! Replaces a file's content without changing its identity: owner, group, mode, attributes and links.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, anyhow, ensure};
use tempfile::NamedTempFile;

/// Two sources of one run can be links to the same file.
static WRITE_LOCK: Mutex<()> = Mutex::new(());

/// Writes `new_content` to `path`, provided that it is writable and still contains `old_content`.
pub fn replace_content(path: &str, old_content: &[u8], new_content: &[u8]) -> anyhow::Result<()> {
    let _guard = WRITE_LOCK.lock().unwrap_or_else(PoisonError::into_inner);
    let path = fs::canonicalize(path)?;
    let metadata = fs::metadata(&path)?;
    ensure!(metadata.is_file(), "it is not a regular file");
    // Opening for writing does not test this for root.
    ensure!(!metadata.permissions().readonly(), "it is read-only");
    let mut file = File::options().read(true).write(true).open(&path)?;
    let mut current_content = Vec::new();
    file.read_to_end(&mut current_content)?;
    if current_content == new_content {
        return Ok(());
    }
    ensure!(current_content == old_content, "it changed after it was read");

    let directory = path.parent().context("it has no parent directory")?;
    if let Some(mut replacement) = create_replacement(&file, directory) {
        replacement.write_all(new_content)?;
        replacement.as_file().sync_all()?;
        // A file that is a mount point, as in a container, cannot be renamed over.
        if replacement.persist(&path).is_ok() {
            return Ok(());
        }
    }
    overwrite_with_backup(&mut file, directory, old_content, new_content)
}

/// An empty file that can be renamed over `original`, or `None` if that would lose a link or metadata.
#[cfg(unix)]
fn create_replacement(original: &File, directory: &Path) -> Option<NamedTempFile> {
    use std::collections::BTreeMap;
    use std::os::unix::fs::{MetadataExt, fchown};

    use xattr::FileExt;

    let metadata = original.metadata().ok().filter(|metadata| metadata.nlink() == 1)?;
    let replacement = NamedTempFile::new_in(directory).ok()?;
    fchown(replacement.as_file(), Some(metadata.uid()), Some(metadata.gid())).ok()?;
    replacement.as_file().set_permissions(metadata.permissions()).ok()?;
    // ACLs and SELinux labels are extended attributes.
    let read_attributes = |file: &File| -> BTreeMap<_, _> {
        let names = file.list_xattr().into_iter().flatten();
        names.map(|name| (name.clone(), file.get_xattr(name).ok())).collect()
    };
    (read_attributes(original) == read_attributes(replacement.as_file())).then_some(replacement)
}

/// The standard library exposes neither the link count nor the owner on other systems.
#[cfg(not(unix))]
fn create_replacement(_original: &File, _directory: &Path) -> Option<NamedTempFile> {
    None
}

/// This is not atomic, so a backup is on disk until the write has succeeded or been rolled back.
fn overwrite_with_backup(
    file: &mut File,
    directory: &Path,
    old_content: &[u8],
    new_content: &[u8],
) -> anyhow::Result<()> {
    let mut builder = tempfile::Builder::new();
    builder.prefix("robotscope-backup-");
    let mut backup = builder.tempfile_in(directory).or_else(|_| builder.tempfile())?;
    overwrite_file(backup.as_file_mut(), old_content).context("the backup failed")?;
    let Err(write_error) = overwrite_file(file, new_content) else { return Ok(()) };
    if overwrite_file(file, old_content).is_ok() {
        return Err(write_error.into());
    }
    backup.disable_cleanup(true);
    Err(anyhow!("{write_error}. The original content is in {}", backup.path().display()))
}

/// Truncates last, so that a rollback needs no new disk space.
fn overwrite_file(file: &mut File, content: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(content)?;
    file.set_len(content.len() as u64)?;
    file.sync_all()
}
