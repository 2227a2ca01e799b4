//! Replacing a file all at once, so that a failure leaves the old one as it was.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::{AtomicWriteFile, OpenOptions};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Writes a file, which keeps its permissions if it exists.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, &AtomicWriteFile::options())
}

/// Writes a file that only its owner can read.
pub fn write_private(path: &Path, text: &str) -> io::Result<()> {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut options = AtomicWriteFile::options();
    #[cfg(unix)]
    {
        use std::os::unix::fs::OpenOptionsExt as _;

        use atomic_write_file::unix::OpenOptionsExt as _;
        options.preserve_mode(false).mode(0o600);
    }
    replace(path, text.as_bytes(), &options)
}

fn replace(path: &Path, bytes: &[u8], options: &OpenOptions) -> io::Result<()> {
    // Renaming would also replace a device or a read-only file, and the system may forbid a link.
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() || old.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut file = options.open(follow_links(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Where a path leads, even if no file is there yet. Otherwise the link itself would be replaced.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(ErrorKind::InvalidInput.into())
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::os::unix::net::UnixListener;

    use super::*;

    #[test]
    fn both_writers_follow_a_chain_of_links_to_a_file_that_is_not_there() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        let mode = |name: &str| fs::metadata(at(name)).unwrap().permissions().mode() & 0o777;
        fs::create_dir(at("inner")).unwrap();
        fs::write(at("ordinary"), "").unwrap();
        symlink("inner/second", at("first")).unwrap();
        symlink("../real", at("inner/second")).unwrap();

        write(&at("first"), b"map").unwrap();
        assert_eq!((fs::read(at("real")).unwrap(), mode("real")), ("map".into(), mode("ordinary")));
        fs::remove_file(at("real")).unwrap();
        write_private(&at("first"), "key").unwrap();
        assert_eq!((fs::read(at("real")).unwrap(), mode("real")), ("key".into(), 0o600));
        assert!(at("first").is_symlink() && at("inner/second").is_symlink());
    }

    #[test]
    fn what_leads_to_no_ordinary_file_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        symlink("loop", at("loop")).unwrap();
        symlink("no/folder", at("lost")).unwrap();
        let _socket = UnixListener::bind(at("socket")).unwrap();
        for name in ["loop", "lost", "socket"] {
            assert!(write(&at(name), b"map").is_err() && write_private(&at(name), "key").is_err());
        }
        assert!(at("loop").is_symlink() && at("lost").is_symlink());
        assert!(fs::metadata(at("socket")).unwrap().file_type().is_socket());
    }
}
