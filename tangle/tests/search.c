// Do not edit. Tangled from chapters 19

/* Looking for a history that fails, and shrinking it. A broken collector may
 * crash, so all replaying is done in child processes. */
#include "tests/history.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static bool child_succeeds(pid_t child) {
    int status = 1;
    return child > 0 && waitpid(child, &status, 0) > 0 && status == 0;
}

static bool fails(const History *history) {
    pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        alarm(5);
        _exit(replay(history) != nullptr);
    }
    return !child_succeeds(child);
}

/* Removes moves, one at a time, for as long as the history still fails. */
static void shrink(History *history) {
    for (size_t before = 0; before != history->length;) {
        before = history->length;
        for (size_t i = history->length; i-- > 0;) {
            History shorter = *history;
            shorter.length--;
            memmove(shorter.moves + i, shorter.moves + i + 1,
                    (shorter.length - i) * sizeof(Move));
            if (fails(&shorter))
                *history = shorter;
        }
    }
}

static void replay_each(History *history, void (*make)(History *), uint32_t end,
                        uint32_t stride) {
    for (uint32_t seed = 0; seed < end; seed += stride) {
        history->seed = seed;
        history->length = 0;
        make(history);
        alarm(5);
        if (replay(history))
            _exit(1);
    }
    exit(0);
}

bool search(void (*make)(History *history), uint32_t end, uint32_t stride) {
    History *shared = mmap(nullptr, sizeof *shared, PROT_READ | PROT_WRITE,
                           MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    pid_t child = fork();
    if (child == 0)
        replay_each(shared, make, end, stride);
    if (child_succeeds(child))
        return true;
    shrink(shared);
    fprintf(stderr, "seed %u shrinks to:\n", (unsigned)shared->seed);
    narrate_replays();
    fprintf(stderr, "%s\n", replay(shared));
    return false;
}
