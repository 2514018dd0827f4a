// Do not edit. Tangled from chapters A

/* Tests that register themselves, and assertions that show their values. */
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include "monkeygc/heap.h"

#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define UNDER_SANITIZER true
#else
#define UNDER_SANITIZER false
#endif

/* Each test gets a new heap, and fails if it leaves anything in it. */
extern GcHeap *heap;

typedef enum Role { ROLE_TEST, ROLE_TEARDOWN } Role;

void test_register(Role role, const char *name, void (*run)(void));

#define REGISTER(role, name) \
    static void name(void); \
    [[gnu::constructor]] static void register_##name(void) { \
        test_register(role, #name, name); \
    } \
    static void name(void)

#define TEST(name) REGISTER(ROLE_TEST, name)
#define TEARDOWN(name) REGISTER(ROLE_TEARDOWN, name) /* follows every test */

#define HERE __FILE__, __LINE__
#define EXPECT(truth) \
    ((truth) ? (void)0 : test_fail(HERE, "%s is false", #truth))
#define EXPECT_EQ(got, want) \
    expect_equal(HERE, #got, (long long)(got), (long long)(want))
#define EXPECT_TEXT(got, want) expect_text(HERE, #got, got, want)

/* Runs the statement in a process of its own, which must die of it. */
#define EXPECT_ABORT(statement) \
    if (!test_fork(HERE)) { \
        statement; \
        test_survived(); \
    }

[[noreturn]] void test_fail(const char *file, int line, const char *format,
                            ...);
void expect_equal(const char *file, int line, const char *what, long long got,
                  long long want);
void expect_text(const char *file, int line, const char *what, const char *got,
                 const char *want);
bool test_fork(const char *file, int line);
[[noreturn]] void test_survived(void);

/* From here on the test must fail, and is a failure if it does not. */
void expect_failure(const char *reason);

/* Keeps LeakSanitizer quiet about memory that a test means to lose. */
void leak_on_purpose(void *memory);

#endif
