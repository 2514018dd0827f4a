// Do not edit. Tangled from chapters A

/* Runs each test in a process of its own.
 *
 *   run-tests [NAME...]             run all the tests, or the named ones
 *   run-tests --list                name them
 *   run-tests --show NAME           keep what the test prints
 *   run-tests --trace NAME [FROM [TO]]   print its steps as a table
 *   run-tests --draw NAME STEP...   draw its heap at those steps */
#include "tests/recorder.h"
#include "tests/test.h"

#include <CUnit/CUnit.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct Entry {
    Role role;
    const char *name;
    void (*run)(void);
} Entry;

static Entry entries[1024];
static size_t entry_count;

void test_register(Role role, const char *name, void (*run)(void)) {
    if (entry_count == COUNT(entries))
        abort();
    entries[entry_count++] = (Entry){role, name, run};
}

static void tear_down(void) {
    for (size_t i = 0; i < entry_count; i++)
        if (entries[i].role == ROLE_TEARDOWN)
            entries[i].run();
}

GcHeap *heap;
static const Entry *current;
static const char *excuse;

void expect_failure(const char *reason) {
    excuse = reason;
}

static void run_current(void) {
    heap = gc_heap_new();
    current->run();
    stop_recording();
    tear_down();
    size_t leaked_bytes = gc_heap_free(heap);
    EXPECT_EQ(leaked_bytes, 0);
}

/* Exit statuses. None is 0, so a test that just exits has not passed. */
enum { PASSED = 40, FAILED, FAILED_AS_EXPECTED };
constexpr int STACK_BYTES = 1024 * 1024;
constexpr int SECONDS = 120;

static int run_under_cunit(void) {
    setrlimit(RLIMIT_STACK, &(struct rlimit){STACK_BYTES, STACK_BYTES});
    if (!getenv("EXHAUSTIVE"))
        alarm(SECONDS);
    CU_initialize_registry();
    CU_add_test(CU_add_suite("book", nullptr, nullptr), current->name,
                run_current);
    CU_run_all_tests();
    bool failed = CU_get_number_of_failures() > 0;
    CU_cleanup_registry();
    if (!excuse)
        return failed ? FAILED : PASSED;
    fprintf(stderr, "expected to fail: %s\n", excuse);
    return failed ? FAILED_AS_EXPECTED : FAILED;
}

/* What the command line asked to see: an option and its arguments. */
static const char *view = "";
static char **view_steps;

[[noreturn]] static void run_in_child(void) {
    if (strcmp(view, "--show") != 0)
        EXPECT(freopen("/dev/null", "w", stdout));
    int outcome = run_under_cunit();
    fflush(stdout);
    if (strcmp(view, "--trace") == 0)
        print_trace(fdopen(3, "w"), view_steps);
    if (strcmp(view, "--draw") == 0)
        print_pictures(fdopen(3, "w"), view_steps);
    fflush(nullptr);
    if (outcome == PASSED)
        exit(PASSED); /* through LeakSanitizer's check */
    _exit(outcome);
}

static bool passes(const Entry *test) {
    current = test;
    fflush(nullptr);
    pid_t child = fork();
    if (child == 0) {
        dup2(STDOUT_FILENO, 3);
        run_in_child();
    }
    int status = 0;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status))
        fprintf(stderr, "%s\n", strsignal(WTERMSIG(status)));
    int outcome = WIFEXITED(status) ? WEXITSTATUS(status) : FAILED;
    if (outcome == FAILED_AS_EXPECTED)
        fprintf(stderr, "XFAIL %s\n", test->name);
    else if (outcome != PASSED)
        fprintf(stderr, "FAIL %s\n", test->name);
    return outcome == PASSED || outcome == FAILED_AS_EXPECTED;
}

static const Entry *find_test(const char *name) {
    for (size_t i = 0; i < entry_count; i++)
        if (entries[i].role == ROLE_TEST && strcmp(entries[i].name, name) == 0)
            return &entries[i];
    fprintf(stderr, "there is no test named %s\n", name);
    exit(2);
}

static int list_tests(void) {
    for (size_t i = 0; i < entry_count; i++)
        if (entries[i].role == ROLE_TEST)
            puts(entries[i].name);
    return 0;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--list") == 0)
        return list_tests();
    if (argc > 2 && argv[1][0] == '-') {
        view = argv[1];
        view_steps = argv + 3;
        return !passes(find_test(argv[2]));
    }
    int tally[2] = {0, 0};
    for (int i = 1; i < argc; i++)
        tally[passes(find_test(argv[i]))]++;
    for (size_t i = 0; argc == 1 && i < entry_count; i++)
        if (entries[i].role == ROLE_TEST)
            tally[passes(&entries[i])]++;
    printf("unit: %d passed, %d failed\n", tally[true], tally[false]);
    return tally[false] > 0;
}
