// What the Platform module needs of the C library and cannot reach from Swift.
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>
#include <termios.h>

// Swift's Glibc leaves out mallopt.
#include <malloc.h>

// Starts the program at an absolute path in a session of its own, with no terminal and default signals.
// `input` becomes its standard input, and `output` its standard output and error.
// The kernel sends it `death_signal` when this process dies; 0 lets it live on. Returns -1 if it cannot be forked.
// It is written in C because Swift may not run between fork and exec.
pid_t sb_start_detached(char *const arguments[], char *const variables[], int input, int output, int death_signal);

// On any of `signals`, sends `sequence` to the terminal, gives it `modes`, and lets the signal take its course.
// It is written in C because Swift may allocate anywhere, which deadlocks if the crash came inside malloc.
void sb_restore_terminal_on(const int *signals, size_t count, struct termios modes, const uint8_t *sequence,
                            size_t length);

// Gives each of those signals the action that it had before.
void sb_stop_restoring_terminal(void);

// wcwidth, which glibc declares only for code that asks for X/Open's functions.
int sb_character_columns(uint32_t code_point);

// How many more bytes the calling code may put on its stack. It is written in C for its thread-local variable.
size_t sb_stack_left(void);

// Tells sb_stack_left the lowest address of the stack that the thread is about to run on. Returns the earlier one.
uintptr_t sb_exchange_stack_floor(uintptr_t floor);

// A stack, and the state of a function that runs on it. It is written in C because Swift cannot call swapcontext.
typedef struct sb_fiber sb_fiber;

// Returns NULL if there is no memory for it.
sb_fiber *sb_fiber_create(size_t stack_size);
void sb_fiber_destroy(sb_fiber *fiber);

// Makes the next sb_fiber_resume call `entry` with `argument`.
void sb_fiber_prepare(sb_fiber *fiber, void (*entry)(void *), void *argument);

// Runs the fiber on the calling thread, until its function returns or calls sb_fiber_suspend.
void sb_fiber_resume(sb_fiber *fiber);
void sb_fiber_suspend(sb_fiber *fiber);

// memmem, which glibc declares only for code that asks for GNU's functions.
bool sb_contains(const unsigned char *bytes, size_t count, const unsigned char *wanted, size_t wanted_count);
