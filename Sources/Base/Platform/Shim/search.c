#define _GNU_SOURCE
#include "sb_process.h"

#include <string.h>

bool sb_contains(const unsigned char *bytes, size_t count, const unsigned char *wanted, size_t wanted_count) {
    return count > 0 && memmem(bytes, count, wanted, wanted_count) != NULL;
}
