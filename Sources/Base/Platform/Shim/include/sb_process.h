// What the Platform module needs of the C library and cannot reach from Swift.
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
