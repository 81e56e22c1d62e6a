#include "sb_locales.h"

#include <unicode/uregex.h>

void *sb_regex_open(const UChar *pattern, int32_t length, uint32_t flags, int32_t steps) {
    UErrorCode status = U_ZERO_ERROR;
    URegularExpression *regex = uregex_open(pattern, length, flags, NULL, &status);
    if (U_FAILURE(status)) return NULL;
    uregex_setTimeLimit(regex, steps, &status);
    return regex;
}

void sb_regex_close(void *regex) { uregex_close(regex); }

int32_t sb_regex_group_count(void *regex) {
    UErrorCode status = U_ZERO_ERROR;
    return uregex_groupCount(regex, &status);
}

void sb_regex_set_text(void *regex, const UChar *text, int32_t length, int32_t start, int32_t end) {
    UErrorCode status = U_ZERO_ERROR;
    uregex_setText(regex, text, length, &status);
    uregex_setRegion(regex, start, end, &status);
}

int32_t sb_regex_match(void *regex, int32_t extent, int32_t *bounds) {
    UErrorCode status = U_ZERO_ERROR;
    UBool found;
    switch (extent) {
    case 0: found = uregex_findNext(regex, &status); break;
    case 1: found = uregex_lookingAt(regex, -1, &status); break;
    default: found = uregex_matches(regex, -1, &status);
    }
    if (U_FAILURE(status)) return -1;
    if (!found) return 0;
    for (int32_t group = 0; group <= uregex_groupCount(regex, &status); group++) {
        bounds[2 * group] = uregex_start(regex, group, &status);
        bounds[2 * group + 1] = uregex_end(regex, group, &status);
    }
    return 1;
}
