//! Large blocks of memory that are read at random.

use memmap2::MmapMut;

use crate::Error;

/// Zeroed bytes, aligned to a page.
pub fn zeroed(bytes: usize) -> Result<MmapMut, Error> {
    let memory = MmapMut::map_anon(bytes).map_err(|_| Error::Memory(bytes))?;
    // With small pages nearly every look-up would also miss the cache of addresses. It is only a hint.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}
