// Do not edit. Tangled from chapters 20 21 A C E

/* Everything beyond C11, and the difference that a checked build makes.
 * Define GC_PORTABLE to do without the extensions. */
#ifndef HEAP_COMPILER_H
#define HEAP_COMPILER_H

#if defined(__GNUC__) && !defined(GC_PORTABLE)
#define GC_EXTENSIONS 1
#else
#define GC_EXTENSIONS 0
#endif

/* Makes the compiler forget what it knows about a variable. */
#if GC_EXTENSIONS
#define GC_DISGUISE(variable) __asm__("" : "+r"(variable))
#else
#define GC_DISGUISE(variable) ((void)0)
#endif

/* Starts to bring an address into the cache. Any number will do for one. */
#if GC_EXTENSIONS
#define GC_PREFETCH(address) __builtin_prefetch((const void *)(address))
#else
#define GC_PREFETCH(address) ((void)(address))
#endif

/* Makes two variables seem to be needed here, in machine registers. */
#if GC_EXTENSIONS
#define GC_WANT_IN_REGISTERS(a, b) __asm__("" : : "r"(a), "r"(b))
#else
#define GC_WANT_IN_REGISTERS(a, b) ((void)0)
#endif

#if GC_EXTENSIONS
#define GC_LIKELY(x) __builtin_expect(!!(x), 1)
#define GC_UNLIKELY(x) __builtin_expect(!!(x), 0)
#define GC_NOINLINE __attribute__((noinline))
#define GC_PRINTF(n) __attribute__((format(printf, n, (n) + 1)))
#else
#define GC_LIKELY(x) (x)
#define GC_UNLIKELY(x) (x)
#define GC_NOINLINE
#define GC_PRINTF(n)
#endif

#if GC_EXTENSIONS && defined(__OPTIMIZE__) && !defined(GC_CHECKED)
#define GC_INLINE static inline __attribute__((always_inline))
#else
#define GC_INLINE static inline
#endif

/* For a visitor, which is also called through a pointer and so cannot always
 * be inlined. */
#define GC_INLINE_VISIT static inline

/* The number of zero bytes at the low end of a word that is not zero. */
static inline unsigned gc_lowest_byte(unsigned long long word) {
#if GC_EXTENSIONS
    return (unsigned)__builtin_ctzll(word) / 8;
#else
    unsigned bytes = 0;
    for (; word % 256 == 0; word /= 256)
        bytes++;
    return bytes;
#endif
}

/* Each stores the result and is true; or is false if it may have overflowed. */
#if GC_EXTENSIONS
#define GC_ADD_FITS(a, b, result) (!__builtin_add_overflow(a, b, result))
#define GC_SUBTRACT_FITS(a, b, result) (!__builtin_sub_overflow(a, b, result))
#define GC_MULTIPLY_FITS(a, b, result) (!__builtin_mul_overflow(a, b, result))
#else
#define GC_ADD_FITS(a, b, result) false
#define GC_SUBTRACT_FITS(a, b, result) false
#define GC_MULTIPLY_FITS(a, b, result) false
#endif

#ifdef GC_CHECKED
#include <sanitizer/asan_interface.h>
#define GC_IS_CHECKED 1
#define GC_FORBID(memory, size) ASAN_POISON_MEMORY_REGION(memory, size)
#define GC_ALLOW(memory, size) ASAN_UNPOISON_MEMORY_REGION(memory, size)
#define GC_CHECK(condition) assert(condition)
#else
#define GC_IS_CHECKED 0
#define GC_FORBID(memory, size) ((void)0)
#define GC_ALLOW(memory, size) ((void)0)
#define GC_CHECK(condition) ((void)0)
#endif

#endif
