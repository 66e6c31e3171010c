//! Replacing a file completely or not at all, which is called an *atomic write*.
//!
//! The new text goes to a temporary file beside the old one, which is renamed over it at the end.
//! A rename either happens or does not, so no failure can leave half a file.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

/// A chain of symbolic links that is longer than this is taken for a loop.
const MOST_LINKS: usize = 40;

/// The new content of a file. Dropping it without [`commit`](Self::commit) keeps the old.
pub struct Replacement {
    /// The path as the user gave it, for messages.
    name: PathBuf,
    writer: BufWriter<Box<dyn Write>>,
    /// `None` for a device or a pipe, which has no content to keep and is written directly.
    rename: Option<Rename>,
}

struct Rename {
    file: File,
    from: PathBuf,
    to: PathBuf,
}

impl Replacement {
    /// Starts the new content of the file at `path`. Errors name the path.
    pub fn new(path: &Path) -> io::Result<Self> {
        let (writer, rename) = open(path).map_err(|error| naming(path, &error))?;
        Ok(Self { name: path.to_owned(), writer: BufWriter::new(writer), rename })
    }

    /// Whether what is written can still be taken back. For a pipe or a device it cannot.
    pub fn keeps_the_old(&self) -> bool {
        self.rename.is_some()
    }

    /// Puts the new content in place of the old.
    pub fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        let Some(Rename { file, from, to }) = &self.rename else {
            return Ok(());
        };
        file.sync_all()
            .and_then(|()| fs::rename(from, to))
            .map_err(|error| naming(&self.name, &error))
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| naming(&self.name, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| naming(&self.name, &error))
    }
}

impl Drop for Rename {
    fn drop(&mut self) {
        // After a commit the file is gone already. Otherwise, nothing can be done if this fails.
        let _ = fs::remove_file(&self.from);
    }
}

fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}

/// Whether `path` is another name for stdout, such as `/dev/stdout`.
pub fn is_stdout(path: &Path) -> bool {
    let target = follow_links(path);
    is_open_stream(&target) && target.ends_with("1")
}

/// Whether `path` names a stream that the program already has open. Replacing the file behind
/// such a name would undo the user's `>>`.
fn is_open_stream(path: &Path) -> bool {
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    folder.is_some() && folder == Path::new("/dev/fd").canonicalize().ok()
}

/// Where `path` leads. That file need not exist yet.
///
/// A *symbolic link* is a file that only holds the path of another file, which may be a link again.
/// That path counts from the link's own folder, so it replaces just the last part of `path`.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        match fs::read_link(&path) {
            Ok(next) if !is_open_stream(&path) => path.set_file_name(next),
            _ => break,
        }
    }
    path
}

fn open(path: &Path) -> io::Result<(Box<dyn Write>, Option<Rename>)> {
    if is_stdout(path) {
        return Ok((Box::new(io::stdout()), None));
    }
    let to = follow_links(path);
    // Opening the old file changes nothing in it, and shows whether we may write to it.
    let old = match OpenOptions::new().append(true).open(path) {
        Ok(file) => match file.metadata() {
            Ok(old) if old.is_file() && !is_open_stream(&to) => Some(old),
            // On Windows, a device such as `NUL` has no metadata.
            _ => return Ok((Box::new(file), None)),
        },
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let (file, from) = create_beside(&to)?;
    let rename = Rename { file, from, to };
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may set the owner, so anybody else becomes the owner, as with an editor.
            // The group is set in a second call, because any member of the group may do that.
            let _ = fchown(&rename.file, Some(old.uid()), None);
            let _ = fchown(&rename.file, None, Some(old.gid()));
        }
        rename.file.set_permissions(old.permissions())?;
    }
    Ok((Box::new(rename.file.try_clone()?), Some(rename)))
}

/// Creates a file with an unused name in the folder of `path`.
fn create_beside(path: &Path) -> io::Result<(File, PathBuf)> {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    loop {
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        let name = path.with_file_name(format!(".sudoku-{}-{count}.tmp", std::process::id()));
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            file => return Ok((file?, name)),
        }
    }
}
