#include "sb_locales.h"
#include "sb_status.h"

#include <unicode/unum.h>
#include <unicode/unumberformatter.h>

void *sb_number_open(const char *locale, int32_t style) {
    UErrorCode status = U_ZERO_ERROR;
    UNumberFormat *format = unum_open(style, NULL, 0, locale, NULL, &status);
    return U_SUCCESS(status) ? format : NULL;
}

void sb_number_close(void *format) { unum_close(format); }

void sb_number_set_pattern(void *format, const UChar *pattern) {
    UErrorCode status = U_ZERO_ERROR;
    unum_applyPattern(format, false, pattern, -1, NULL, &status);
}

void sb_number_set_attribute(void *format, int32_t attribute, int32_t value) {
    unum_setAttribute(format, attribute, value);
}

void sb_number_set_text(void *format, int32_t attribute, const UChar *text) {
    UErrorCode status = U_ZERO_ERROR;
    unum_setTextAttribute(format, attribute, text, -1, &status);
}

void sb_number_set_symbol(void *format, int32_t symbol, const UChar *text) {
    UErrorCode status = U_ZERO_ERROR;
    unum_setSymbol(format, symbol, text, -1, &status);
}

int32_t sb_number_attribute(void *format, int32_t attribute) { return unum_getAttribute(format, attribute); }

int32_t sb_number_pattern(void *format, UChar *out, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t written = unum_toPattern(format, false, out, capacity, &status);
    return sb_written(written, status);
}

int32_t sb_number_text(void *format, int32_t attribute, UChar *out, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t written = unum_getTextAttribute(format, attribute, out, capacity, &status);
    return sb_written(written, status);
}

int32_t sb_number_symbol(void *format, int32_t symbol, UChar *out, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t written = unum_getSymbol(format, symbol, out, capacity, &status);
    return sb_written(written, status);
}

int32_t sb_number_format(void *format, const char *digits, UChar *out, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t written = unum_formatDecimal(format, digits, -1, out, capacity, NULL, &status);
    return sb_written(written, status);
}

bool sb_number_parse(void *format, const UChar *text, int32_t length, double *number) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t position = 0;
    *number = unum_parseDouble(format, text, length, &position, &status);
    return U_SUCCESS(status) && position == length;
}

int32_t sb_format_digits(const char *locale, const char *digits, const UChar *skeleton, UChar *out, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    UNumberFormatter *format = unumf_openForSkeletonAndLocale(skeleton, -1, locale, &status);
    UFormattedNumber *result = unumf_openResult(&status);
    if (U_SUCCESS(status)) unumf_formatDecimal(format, digits, -1, result, &status);
    int32_t written = U_SUCCESS(status) ? unumf_resultToString(result, out, capacity, &status) : -1;
    unumf_closeResult(result);
    unumf_close(format);
    return sb_written(written, status);
}
