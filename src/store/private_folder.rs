//! A folder of the user's own in a place that all users share, where another could have made it.

use std::fs::DirBuilder;
use std::io::{self, ErrorKind};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::Path;

/// Makes the folder, unless it is there. It is an error if others can reach into it.
pub fn create(path: &Path) -> io::Result<()> {
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    match builder.create(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ if is_private(path) => Ok(()),
        _ => Err(ErrorKind::PermissionDenied.into()),
    }
}

pub fn is_private(path: &Path) -> bool {
    let Ok(about) = path.symlink_metadata() else { return false };
    #[cfg(unix)]
    if about.uid() != user_id() || about.mode() & 0o077 != 0 {
        return false;
    }
    about.is_dir()
}

#[cfg(unix)]
pub fn user_id() -> u32 {
    rustix::process::geteuid().as_raw()
}

/// Here each user has a temporary folder of their own.
#[cfg(not(unix))]
pub fn user_id() -> u32 {
    0
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_link_or_a_folder_that_is_open_to_others_is_refused() {
        let shared = tempfile::tempdir().unwrap();
        let (own, link) = (shared.path().join("own"), shared.path().join("link"));
        assert!(create(&own).is_ok() && create(&own).is_ok());
        symlink(&own, &link).unwrap();
        assert!(create(&link).is_err());
        fs::set_permissions(&own, Permissions::from_mode(0o777)).unwrap();
        assert!(create(&own).is_err());
    }
}
