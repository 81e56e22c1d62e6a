#define _GNU_SOURCE
#include "sb_process.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

// Memory below a stack that cannot be touched, so that an overflow faults and overwrites nothing.
static const size_t guard_size = 64 << 10;

struct sb_fiber {
    ucontext_t own;
    // Where the fiber was last resumed from.
    ucontext_t caller;
    char *mapping;
    size_t stack_size;
    void (*entry)(void *);
    void *argument;
};

// makecontext passes only ints, so a fiber that is starting finds itself here.
static _Thread_local sb_fiber *resumed_fiber;

static void run_entry(void) {
    resumed_fiber->entry(resumed_fiber->argument);
}

sb_fiber *sb_fiber_create(size_t stack_size) {
    sb_fiber *fiber = calloc(1, sizeof(sb_fiber));
    if (fiber == NULL) return NULL;
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK;
    fiber->stack_size = stack_size;
    fiber->mapping = mmap(NULL, guard_size + stack_size, PROT_NONE, flags, -1, 0);
    if (fiber->mapping == MAP_FAILED) {
        free(fiber);
        return NULL;
    }
    if (mprotect(fiber->mapping + guard_size, stack_size, PROT_READ | PROT_WRITE) != 0) {
        sb_fiber_destroy(fiber);
        return NULL;
    }
    // Most of a stack is never used, and a huge page would make all of it take memory.
    madvise(fiber->mapping + guard_size, stack_size, MADV_NOHUGEPAGE);
    return fiber;
}

void sb_fiber_destroy(sb_fiber *fiber) {
    munmap(fiber->mapping, guard_size + fiber->stack_size);
    free(fiber);
}

void sb_fiber_prepare(sb_fiber *fiber, void (*entry)(void *), void *argument) {
    fiber->entry = entry;
    fiber->argument = argument;
    getcontext(&fiber->own);
    fiber->own.uc_stack.ss_sp = fiber->mapping + guard_size;
    fiber->own.uc_stack.ss_size = fiber->stack_size;
    fiber->own.uc_link = &fiber->caller;
    makecontext(&fiber->own, run_entry, 0);
}

void sb_fiber_resume(sb_fiber *fiber) {
    uintptr_t floor = sb_exchange_stack_floor((uintptr_t)(fiber->mapping + guard_size));
    resumed_fiber = fiber;
    // Switching restores the signal mask that a context was saved with, which may have changed since.
    pthread_sigmask(SIG_SETMASK, NULL, &fiber->own.uc_sigmask);
    swapcontext(&fiber->caller, &fiber->own);
    sb_exchange_stack_floor(floor);
}

void sb_fiber_suspend(sb_fiber *fiber) {
    // The fiber's function may have moved on to another fiber's stack, which is then where it goes on.
    uintptr_t floor = sb_exchange_stack_floor((uintptr_t)(fiber->mapping + guard_size));
    swapcontext(&fiber->own, &fiber->caller);
    sb_exchange_stack_floor(floor);
}
