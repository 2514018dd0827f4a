// Do not edit. Tangled from chapters 20 A C

/* The heap's use of extensions, and the difference that a checked build makes.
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

/* Starts to bring the memory so many bytes from an address into the cache. */
#if GC_EXTENSIONS
#define GC_FETCH(address, offset) \
    __builtin_prefetch((const void *)((uintptr_t)(address) + (offset)))
#else
#define GC_FETCH(address, offset) ((void)(address))
#endif
#define GC_FETCH_AROUND(address) \
    (GC_FETCH(address, 2048), GC_FETCH(address, -2048))

#if GC_EXTENSIONS
#define GC_LIKELY(x) __builtin_expect(!!(x), 1)
#define GC_UNLIKELY(x) __builtin_expect(!!(x), 0)
#else
#define GC_LIKELY(x) (x)
#define GC_UNLIKELY(x) (x)
#endif

#if GC_EXTENSIONS && defined(__OPTIMIZE__) && !defined(GC_CHECKED)
#define GC_INLINE [[gnu::always_inline]] static inline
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
