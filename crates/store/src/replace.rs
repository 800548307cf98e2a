//! Writing a file so that a failure leaves the old one.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::Path,
    process,
    sync::atomic::{AtomicU32, Ordering},
};

/// Replaces the file only with a whole one. A symbolic link is followed, permissions are kept,
/// and a target that is no regular file, such as `/dev/stdout`, is just written to.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    static CALLS: AtomicU32 = AtomicU32::new(0);
    let mut is_stream = match fs::metadata(path) {
        Ok(target) => !target.is_file(),
        Err(error) if error.kind() == ErrorKind::NotFound => false,
        Err(error) => return Err(error),
    };
    // Not `canonicalize`, since the target may not exist yet. `metadata` has refused any loop of links.
    let mut target = path.to_owned();
    loop {
        // These stand for a file that is open already, and whoever opened it would not see a replacement.
        is_stream |= target.starts_with("/dev/fd") || target.starts_with("/proc");
        match fs::read_link(&target) {
            Ok(link) if !is_stream => target = target.with_file_name("").join(link),
            _ => break,
        }
    }
    if is_stream {
        return File::options().append(true).open(path)?.write_all(bytes);
    }
    let draft = format!(".fanorona-{}-{}.part", process::id(), CALLS.fetch_add(1, Ordering::Relaxed));
    replace_through(&target.with_file_name(draft), &target, bytes)
}

fn replace_through(draft: &Path, target: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opened for writing, because a rename would go through a file that is write-protected.
    let permissions = match File::options().write(true).open(target) {
        Ok(old) => Some(old.metadata()?.permissions()),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let _ = fs::remove_file(draft);
    let written = File::create_new(draft).and_then(|mut file| {
        if let Some(permissions) = permissions {
            // Memory sticks have no permissions, and refuse to be given any.
            let _ = file.set_permissions(permissions);
        }
        file.write_all(bytes)?;
        file.sync_all()
    });
    written.and_then(|()| rename(draft, target)).inspect_err(|_| drop(fs::remove_file(draft)))
}

/// Renames so that it outlives a power cut, where the system can promise that.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    let _ = File::open(to.with_file_name(".")).and_then(|folder| folder.sync_all());
    Ok(())
}
