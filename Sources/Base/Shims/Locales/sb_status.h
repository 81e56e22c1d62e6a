#include <unicode/utypes.h>

// A buffer that is too small is no failure: the caller tries again with the length that ICU asks for.
static inline int32_t sb_written(int32_t length, UErrorCode status) {
    return U_SUCCESS(status) || status == U_BUFFER_OVERFLOW_ERROR ? length : -1;
}
