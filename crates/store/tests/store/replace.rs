use std::fs;

use fanorona_store::replace_file;
use tempfile::TempDir;

use crate::samples::names;

#[test]
fn a_file_is_made_or_replaced_and_nothing_else_is_left() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("backup.ron");
    for text in ["the first, and longer", "the second"] {
        replace_file(&path, text.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert!(replace_file(&folder.path().join("no/folder"), b"").is_err());
    assert!(replace_file(folder.path(), b"").is_err());
    assert_eq!(names(folder.path()), ["backup.ron"]);
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_permissions_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = TempDir::new().unwrap();
    let [link, target, ring] = ["link", "target", "ring"].map(|name| folder.path().join(name));
    symlink("target", &link).unwrap();
    replace_file(&link, b"one").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    replace_file(&link, b"two").unwrap();
    assert!(link.is_symlink() && fs::read(&target).unwrap() == b"two");
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    symlink("ring", &ring).unwrap();
    assert!(replace_file(&ring, b"").is_err());
}

#[cfg(unix)]
#[test]
fn what_is_already_open_is_written_to() {
    use std::{io, os::fd::AsRawFd};
    let write_to = |descriptor: i32| replace_file(format!("/dev/fd/{descriptor}").as_ref(), b"text").unwrap();
    let (reader, writer) = io::pipe().unwrap();
    write_to(writer.as_raw_fd());
    drop(writer);
    assert_eq!(io::read_to_string(reader).unwrap(), "text");

    let mut file = tempfile::NamedTempFile::new().unwrap();
    write_to(file.as_raw_fd());
    io::Seek::rewind(&mut file).unwrap();
    assert_eq!(io::read_to_string(file).unwrap(), "text");
}
