//! Gets the file's bytes, around bad sectors.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};

use super::PAGE;

/// One region of redb's, and some two hundred times a library of 30,000 games.
const MAX_BYTES: u64 = 1 << 32;

/// A page that the disk cannot read comes as zeros, unless there are so many that the disk itself must be at fault.
pub fn read(mut file: impl Read + Seek) -> io::Result<Vec<u8>> {
    let length = file.seek(SeekFrom::End(0))?;
    let mut bytes = Vec::new();
    if length > MAX_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    bytes.try_reserve_exact(length as usize)?;
    file.rewind()?;
    if file.by_ref().take(length).read_to_end(&mut bytes).is_ok() {
        return Ok(bytes);
    }
    bytes.resize(length as usize, 0);
    let mut bad_pages_allowed = bytes.len() / PAGE / 10;
    for (number, page) in bytes.chunks_mut(PAGE).enumerate() {
        if let Err(error) =
            file.seek(SeekFrom::Start((number * PAGE) as u64)).and_then(|_| file.read_exact(page))
        {
            bad_pages_allowed = bad_pages_allowed.checked_sub(1).ok_or(error)?;
            page.fill(0);
        }
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    use std::{io::Cursor, ops::Range};

    use super::*;

    struct Scratched(Cursor<Vec<u8>>, Range<usize>);

    impl Read for Scratched {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let at = self.0.position() as usize;
            if at < self.1.end && at + buffer.len() > self.1.start {
                return Err(io::Error::other("bad sector"));
            }
            self.0.read(buffer)
        }
    }

    impl Seek for Scratched {
        fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
            self.0.seek(to)
        }
    }

    #[test]
    fn a_bad_sector_costs_one_page_and_a_dead_disk_is_an_error() {
        let mut bytes = vec![7; 20 * PAGE];
        let scratched = read(Scratched(Cursor::new(bytes.clone()), 3 * PAGE..3 * PAGE + 512));
        let dead = read(Scratched(Cursor::new(bytes.clone()), PAGE..20 * PAGE));
        bytes[3 * PAGE..4 * PAGE].fill(0);
        assert_eq!(scratched.unwrap(), bytes);
        assert_eq!(dead.unwrap_err().to_string(), "bad sector");
    }
}
