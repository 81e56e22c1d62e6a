#include "sb_locales.h"
#include "sb_status.h"

#include <stdlib.h>
#include <unicode/ucal.h>
#include <unicode/ucol.h>
#include <unicode/ucurr.h>
#include <unicode/uldnames.h>
#include <unicode/ulistformatter.h>
#include <unicode/uloc.h>
#include <unicode/ulocdata.h>
#include <unicode/ustring.h>
#include <unicode/utrans.h>

static int32_t sb_currency_name(const char *locale, const char *code, UChar *out, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    UChar currency[4] = {0};
    u_uastrncpy(currency, code, 3);
    int32_t length = 0;
    const UChar *name = ucurr_getName(currency, locale, UCURR_LONG_NAME, NULL, &length, &status);
    // ICU gives the code itself for a currency that it does not know.
    if (U_FAILURE(status) || name == currency) return -1;
    if (length <= capacity) u_memcpy(out, name, length);
    return length;
}

int32_t sb_display_name(const char *locale, int32_t kind, const char *code, UChar *out, int32_t capacity) {
    if (kind == 4) return sb_currency_name(locale, code, out, capacity);
    UErrorCode status = U_ZERO_ERROR;
    UDisplayContext context = UDISPCTX_NO_SUBSTITUTE;
    ULocaleDisplayNames *names = uldn_openForContext(locale, &context, 1, &status);
    if (U_FAILURE(status)) return -1;
    int32_t written;
    switch (kind) {
    case 0: written = uldn_localeDisplayName(names, code, out, capacity, &status); break;
    case 1: written = uldn_languageDisplayName(names, code, out, capacity, &status); break;
    case 2: written = uldn_regionDisplayName(names, code, out, capacity, &status); break;
    default: written = uldn_scriptDisplayName(names, code, out, capacity, &status);
    }
    uldn_close(names);
    return written > 0 ? sb_written(written, status) : -1;
}

static UEnumeration *sb_enumerate(const char *const *codes, UErrorCode *status) {
    int32_t count = 0;
    while (codes[count]) count++;
    return uenum_openCharStringsEnumeration(codes, count, status);
}

int32_t sb_known_codes(int32_t kind, UChar *out, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    UEnumeration *codes;
    switch (kind) {
    case 0: codes = uloc_openAvailableByType(ULOC_AVAILABLE_DEFAULT, &status); break;
    case 1: codes = sb_enumerate(uloc_getISOLanguages(), &status); break;
    case 2: codes = sb_enumerate(uloc_getISOCountries(), &status); break;
    case 4: codes = ucurr_openISOCurrencies(UCURR_COMMON | UCURR_NON_DEPRECATED, &status); break;
    case 5: codes = ucal_openTimeZoneIDEnumeration(UCAL_ZONE_TYPE_CANONICAL_LOCATION, NULL, NULL, &status); break;
    default: return -1;
    }
    int32_t written = 0;
    int32_t length;
    for (const char *code; U_SUCCESS(status) && (code = uenum_next(codes, &length, &status)); written += length + 1) {
        if (written + length >= capacity) continue;
        u_charsToUChars(code, out + written, length);
        out[written + length] = ' ';
    }
    uenum_close(codes);
    return sb_written(written, status);
}

int32_t sb_measurement_system(const char *locale) {
    UErrorCode status = U_ZERO_ERROR;
    UMeasurementSystem system = ulocdata_getMeasurementSystem(locale, &status);
    return U_SUCCESS(status) ? system : UMS_SI;
}

int32_t sb_change_case(
    const char *locale, int32_t kind, const UChar *text, int32_t length, UChar *out, int32_t capacity
) {
    UErrorCode status = U_ZERO_ERROR;
    int32_t written;
    switch (kind) {
    case 0: written = u_strToLower(out, capacity, text, length, locale, &status); break;
    case 1: written = u_strToUpper(out, capacity, text, length, locale, &status); break;
    default: written = u_strToTitle(out, capacity, text, length, NULL, locale, &status);
    }
    return sb_written(written, status);
}

int32_t sb_transform(const UChar *name, bool reverse, const UChar *text, int32_t length, UChar *out, int32_t capacity) {
    if (length > capacity) return length;
    UErrorCode status = U_ZERO_ERROR;
    UTransDirection direction = reverse ? UTRANS_REVERSE : UTRANS_FORWARD;
    UTransliterator *transform = utrans_openU(name, -1, direction, NULL, 0, NULL, &status);
    if (U_FAILURE(status)) return -1;
    u_memcpy(out, text, length);
    int32_t limit = length;
    utrans_transUChars(transform, out, &length, capacity, 0, &limit, &status);
    utrans_close(transform);
    return sb_written(length, status);
}

int32_t sb_collate(const char *locale, int32_t strength, bool numeric, const UChar *first, const UChar *second) {
    UErrorCode status = U_ZERO_ERROR;
    UCollator *collator = ucol_open(locale, &status);
    if (U_FAILURE(status)) return 0;
    ucol_setStrength(collator, strength);
    ucol_setAttribute(collator, UCOL_NUMERIC_COLLATION, numeric ? UCOL_ON : UCOL_OFF, &status);
    UCollationResult order = ucol_strcoll(collator, first, -1, second, -1);
    ucol_close(collator);
    return order;
}

int32_t sb_format_list(
    const char *locale, int32_t type, int32_t width, const UChar *items, const int32_t *lengths, int32_t count,
    UChar *out, int32_t capacity
) {
    const UChar **starts = calloc(count + 1, sizeof *starts);
    if (!starts) return -1;
    for (int32_t at = 0; at < count; items += lengths[at++]) starts[at] = items;
    UErrorCode status = U_ZERO_ERROR;
    UListFormatter *format = ulistfmt_openForType(locale, type, width, &status);
    int32_t written = ulistfmt_format(format, starts, lengths, count, out, capacity, &status);
    ulistfmt_close(format);
    free(starts);
    return sb_written(written, status);
}
