//! Large blocks of memory that are read at random.

use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

use crate::Error;

/// Zeroed bytes, aligned to a page.
pub fn zeroed(bytes: usize) -> Result<MmapMut, Error> {
    let memory = MmapMut::map_anon(bytes).map_err(|_| Error::Memory(bytes))?;
    // With small pages nearly every look-up would also miss the cache of addresses. It is only a hint.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

/// Zeroed words that threads share.
pub struct Words(MmapRaw);

impl Words {
    pub fn zeroed(bytes: usize) -> Result<Words, Error> {
        Ok(Words(zeroed(bytes)?.into()))
    }

    #[inline(always)]
    pub fn get(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is aligned, initialised, lives as long as `self`, and is reached in no other way.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / size_of::<u64>()) }
    }
}

/// Starts to fetch what will soon be read.
#[inline(always)]
pub fn prefetch<T>(_soon: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every such processor has the instruction, and it reads nothing.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(_soon).cast(),
        );
    }
}
