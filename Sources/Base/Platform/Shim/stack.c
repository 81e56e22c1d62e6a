#define _GNU_SOURCE
#include "sb_process.h"

#include <pthread.h>

// The lowest address of the stack that this thread is running on. It is 0 until it is first needed.
static _Thread_local uintptr_t stack_floor;

size_t sb_stack_left(void) {
    if (stack_floor == 0) {
        pthread_attr_t attributes;
        if (pthread_getattr_np(pthread_self(), &attributes) != 0) return SIZE_MAX;
        void *lowest;
        size_t size;
        pthread_attr_getstack(&attributes, &lowest, &size);
        pthread_attr_destroy(&attributes);
        stack_floor = (uintptr_t)lowest;
    }
    return (uintptr_t)__builtin_frame_address(0) - stack_floor;
}

uintptr_t sb_exchange_stack_floor(uintptr_t floor) {
    uintptr_t earlier = stack_floor;
    stack_floor = floor;
    return earlier;
}
