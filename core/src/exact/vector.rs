//! Builds an inner loop twice, and runs the AVX2 copy where the processor has it.

/// Only code that is inlined into `work` is built for AVX2. So mark the closure, and everything
/// that it calls, `#[inline(always)]`.
#[allow(unsafe_code)]
pub fn fastest(work: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2(work: impl FnOnce()) {
            work()
        }
        // SAFETY: the body is safe code, and this processor has AVX2.
        return unsafe { with_avx2(work) };
    }
    work()
}
