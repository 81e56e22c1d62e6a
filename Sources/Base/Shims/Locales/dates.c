#include "sb_locales.h"
#include "sb_status.h"

#include <unicode/ucal.h>
#include <unicode/udat.h>
#include <unicode/udateintervalformat.h>
#include <unicode/udatpg.h>
#include <unicode/ureldatefmt.h>

bool sb_zone_exists(const UChar *zone) {
    UErrorCode status = U_ZERO_ERROR;
    UChar name[128];
    UBool is_known;
    ucal_getCanonicalTimeZoneID(zone, -1, name, 128, &is_known, &status);
    return U_SUCCESS(status);
}

int32_t sb_zone_offset(const UChar *zone, double seconds, int32_t *saving) {
    UErrorCode status = U_ZERO_ERROR;
    *saving = 0;
    UCalendar *calendar = ucal_open(zone, -1, "en", UCAL_GREGORIAN, &status);
    if (U_FAILURE(status)) return 0;
    ucal_setMillis(calendar, seconds * 1000, &status);
    *saving = ucal_get(calendar, UCAL_DST_OFFSET, &status) / 1000;
    int32_t offset = ucal_get(calendar, UCAL_ZONE_OFFSET, &status) / 1000 + *saving;
    ucal_close(calendar);
    return offset;
}

int32_t sb_calendar_attribute(const char *locale, int32_t attribute) {
    UErrorCode status = U_ZERO_ERROR;
    UCalendar *calendar = ucal_open(u"UTC", -1, locale, UCAL_GREGORIAN, &status);
    if (U_FAILURE(status)) return 1;
    int32_t value = ucal_getAttribute(calendar, attribute);
    ucal_close(calendar);
    return value;
}

void *sb_date_open(
    const char *locale, const UChar *zone, int32_t date_style, int32_t time_style, const UChar *pattern
) {
    UErrorCode status = U_ZERO_ERROR;
    UDateFormat *format = udat_open(
        pattern[0] ? UDAT_PATTERN : time_style, pattern[0] ? UDAT_PATTERN : date_style, locale, zone, -1, pattern, -1,
        &status);
    if (U_FAILURE(status)) return NULL;
    udat_setLenient(format, false);
    // By default, what a year of two digits means depends on the real clock. This is 1950.
    udat_set2DigitYearStart(format, -631152000000.0, &status);
    return format;
}

void sb_date_close(void *format) { udat_close(format); }

int32_t sb_date_format(void *format, double seconds, UChar *out, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t written = udat_format(format, seconds * 1000, out, capacity, NULL, &status);
    return sb_written(written, status);
}

int32_t sb_date_format_pattern(void *format, UChar *out, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t written = udat_toPattern(format, false, out, capacity, &status);
    return sb_written(written, status);
}

bool sb_date_parse(void *format, const UChar *text, int32_t length, double *seconds) {
    UErrorCode status = U_ZERO_ERROR;
    UCalendar *calendar = ucal_clone(udat_getCalendar(format), &status);
    if (U_FAILURE(status)) return false;
    ucal_clear(calendar);
    ucal_set(calendar, UCAL_YEAR, 2000);
    int32_t position = 0;
    udat_parseCalendar(format, calendar, text, length, &position, &status);
    *seconds = ucal_getMillis(calendar, &status) / 1000;
    ucal_close(calendar);
    return U_SUCCESS(status) && position == length;
}

int32_t sb_exact_date_pattern(const char *locale, const UChar *skeleton, UChar *out, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    UDateTimePatternGenerator *generator = udatpg_open(locale, &status);
    if (U_FAILURE(status)) return -1;
    int32_t written = udatpg_getBestPatternWithOptions(
        generator, skeleton, -1, UDATPG_MATCH_ALL_FIELDS_LENGTH, out, capacity, &status);
    udatpg_close(generator);
    return sb_written(written, status);
}

int32_t sb_format_interval(
    const char *locale, const UChar *zone, const UChar *skeleton, double start, double end, UChar *out,
    int32_t capacity
) {
    UErrorCode status = U_ZERO_ERROR;
    UDateIntervalFormat *format = udtitvfmt_open(locale, skeleton, -1, zone, -1, &status);
    if (U_FAILURE(status)) return -1;
    int32_t written = udtitvfmt_format(format, start * 1000, end * 1000, out, capacity, NULL, &status);
    udtitvfmt_close(format);
    return sb_written(written, status);
}

int32_t sb_format_relative(
    const char *locale, int32_t style, bool named, double offset, int32_t unit, UChar *out, int32_t capacity
) {
    UErrorCode status = U_ZERO_ERROR;
    URelativeDateTimeFormatter *format = ureldatefmt_open(locale, NULL, style, UDISPCTX_CAPITALIZATION_NONE, &status);
    if (U_FAILURE(status)) return -1;
    int32_t written = named ? ureldatefmt_format(format, offset, unit, out, capacity, &status)
                            : ureldatefmt_formatNumeric(format, offset, unit, out, capacity, &status);
    ureldatefmt_close(format);
    return sb_written(written, status);
}
