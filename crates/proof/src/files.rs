//! Files that are whole or absent, and end with the CRC-32 of all that comes before it.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use crc32fast::Hasher;

use crate::Error;

const SUM_BYTES: u64 = 4;

/// Writes under another name, so that a kill leaves whatever was there before.
pub struct Writer {
    path: PathBuf,
    file: BufWriter<File>,
    sum: Hasher,
}

impl Writer {
    pub fn create(path: &Path, tag: &str) -> Result<Writer, Error> {
        let file = File::create(unfinished(path)).map_err(cannot_write(path))?;
        let mut writer = Writer { path: path.into(), file: BufWriter::new(file), sum: Hasher::new() };
        writer.write(tag.as_bytes())?;
        Ok(writer)
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.sum.update(bytes);
        self.file.write_all(bytes).map_err(cannot_write(&self.path))
    }

    pub fn finish(self) -> Result<(), Error> {
        let Writer { path, mut file, sum } = self;
        let finish = || {
            file.write_all(&sum.finalize().to_le_bytes())?;
            file.into_inner()?.sync_all()?;
            fs::rename(unfinished(&path), &path)
        };
        finish().map_err(cannot_write(&path))
    }
}

pub struct Reader {
    path: PathBuf,
    file: BufReader<File>,
    sum: Hasher,
    left: u64,
}

impl Reader {
    /// Opens a file that must begin with `tag`. `expected` names its kind, for the error.
    pub fn open(path: &Path, tag: &str, expected: &'static str) -> Result<Reader, Error> {
        let file = File::open(path).map_err(cannot_read(path))?;
        let left = file.metadata().map_err(cannot_read(path))?.len().saturating_sub(SUM_BYTES);
        let mut reader = Reader { path: path.into(), file: BufReader::new(file), sum: Hasher::new(), left };
        let mut found = vec![0; tag.len().min(left as usize)];
        reader.read(&mut found)?;
        if found != tag.as_bytes() {
            return Err(Error::WrongFormat { path: path.into(), expected });
        }
        Ok(reader)
    }

    /// The bytes that are still to come before the sum.
    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn read_array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let mut bytes = [0; N];
        self.read(&mut bytes)?;
        Ok(bytes)
    }

    pub fn read(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        self.left = self.left.checked_sub(bytes.len() as u64).ok_or_else(|| self.damaged())?;
        self.file.read_exact(bytes).map_err(cannot_read(&self.path))?;
        self.sum.update(bytes);
        Ok(())
    }

    /// Nothing that was read may be trusted until this has passed.
    pub fn finish(mut self) -> Result<(), Error> {
        let mut sum = [0; SUM_BYTES as usize];
        self.file.read_exact(&mut sum).map_err(cannot_read(&self.path))?;
        if self.left == 0 && sum == self.sum.clone().finalize().to_le_bytes() {
            Ok(())
        } else {
            Err(self.damaged())
        }
    }

    pub fn damaged(&self) -> Error {
        Error::Damaged(self.path.clone())
    }
}

fn unfinished(path: &Path) -> PathBuf {
    path.with_added_extension("part")
}

pub fn cannot_read(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::Read { path: path.into(), cause }
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::Write { path: path.into(), cause }
}
