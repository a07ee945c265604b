//! Vector instructions, chosen at run time.
#![allow(unsafe_code)]

/// Does `work`, which must be marked to be inlined, in a frame of its own and with AVX2 if this processor has it.
#[inline(always)]
pub(crate) fn at_best<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,lzcnt")]
        fn compiled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: the processor has these instructions.
        return unsafe { compiled(work) };
    }
    portably(work)
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn has_avx2() -> bool {
    use std::is_x86_feature_detected as has;
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") && has!("lzcnt")
}

#[inline(never)]
fn portably<T>(work: impl FnOnce() -> T) -> T {
    work()
}
