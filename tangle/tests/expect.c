// Do not edit. Tangled from chapters A

/* The assertions. */
#include "tests/test.h"

#include <CUnit/CUnit.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

void test_fail(const char *file, int line, const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s:%d: %s\n", file, line, message);
    CU_assertImplementation(CU_FALSE, line, message, file, "", CU_TRUE);
    abort(); /* not reached: CUnit jumps out of the test */
}

void expect_equal(const char *file, int line, const char *what, long long got,
                  long long want) {
    if (got != want)
        test_fail(file, line, "%s is %lld, expected %lld", what, got, want);
}

void expect_text(const char *file, int line, const char *what, const char *got,
                 const char *want) {
    if (strcmp(got, want) != 0)
        test_fail(file, line, "%s is \"%s\", expected \"%s\"", what, got, want);
}

void leak_on_purpose(void *memory) {
    static void *volatile remembered;
    remembered = memory;
    EXPECT(remembered != nullptr);
}

bool test_fork(const char *file, int line) {
    pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        return false;
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status == 0)
        test_fail(file, line, "the statement did not abort");
    return true;
}

void test_survived(void) {
    _exit(0);
}
