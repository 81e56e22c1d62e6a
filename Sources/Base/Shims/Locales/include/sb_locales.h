// The calls to ICU that stand in for Foundation's own copy of it, in evaluated code.
//
// Text is UTF-16, and ends in zero unless its length is given. A function that writes text returns the length that it
// needs, or -1 on failure. As in sb_unicode.h, no header of ICU's is included here.
#include <stdbool.h>
#include <stdint.h>

// Locales and text

/// - kind: 0 for a locale, 1 for a language, 2 for a region, 3 for a script and 4 for a currency.
int32_t sb_display_name(const char *locale, int32_t kind, const char *code, uint16_t *out, int32_t capacity);

/// Writes every code of a kind that ICU knows, each followed by a space.
/// - kind: as for `sb_display_name`, with 5 for time zones. There is no list of scripts.
int32_t sb_known_codes(int32_t kind, uint16_t *out, int32_t capacity);

/// A `UMeasurementSystem`.
int32_t sb_measurement_system(const char *locale);

/// - kind: 0 for lower case, 1 for upper case and 2 for a capital at the start of each word.
int32_t sb_change_case(
    const char *locale, int32_t kind, const uint16_t *text, int32_t length, uint16_t *out, int32_t capacity
);

/// Applies one of ICU's transforms, such as `Any-Latin`.
int32_t sb_transform(
    const uint16_t *name, bool reverse, const uint16_t *text, int32_t length, uint16_t *out, int32_t capacity
);

/// -1, 0 or 1.
/// - strength: a `UCollationStrength`.
int32_t sb_collate(const char *locale, int32_t strength, bool numeric, const uint16_t *first, const uint16_t *second);

/// - type, width: a `UListFormatterType` and a `UListFormatterWidth`.
/// - items: `count` texts one after another, whose lengths are in `lengths`.
int32_t sb_format_list(
    const char *locale, int32_t type, int32_t width, const uint16_t *items, const int32_t *lengths, int32_t count,
    uint16_t *out, int32_t capacity
);

// Numbers. They are given in decimal digits, so that no precision is lost.

/// Null on failure.
/// - style: a `UNumberFormatStyle`.
void *sb_number_open(const char *locale, int32_t style);
void sb_number_close(void *format);
void sb_number_set_pattern(void *format, const uint16_t *pattern);
void sb_number_set_attribute(void *format, int32_t attribute, int32_t value);
void sb_number_set_text(void *format, int32_t attribute, const uint16_t *text);
void sb_number_set_symbol(void *format, int32_t symbol, const uint16_t *text);
int32_t sb_number_attribute(void *format, int32_t attribute);
int32_t sb_number_pattern(void *format, uint16_t *out, int32_t capacity);
int32_t sb_number_text(void *format, int32_t attribute, uint16_t *out, int32_t capacity);
int32_t sb_number_symbol(void *format, int32_t symbol, uint16_t *out, int32_t capacity);
int32_t sb_number_format(void *format, const char *digits, uint16_t *out, int32_t capacity);
/// False unless all of the text is a number.
bool sb_number_parse(void *format, const uint16_t *text, int32_t length, double *number);

int32_t sb_format_digits(
    const char *locale, const char *digits, const uint16_t *skeleton, uint16_t *out, int32_t capacity
);

// Dates. They are given in seconds since 1970.

bool sb_zone_exists(const uint16_t *zone);

/// In seconds. `saving` is given the part of it that is due to daylight saving.
int32_t sb_zone_offset(const uint16_t *zone, double seconds, int32_t *saving);

/// - attribute: a `UCalendarAttribute`.
int32_t sb_calendar_attribute(const char *locale, int32_t attribute);

/// Null on failure.
/// - date_style, time_style: each a `UDateFormatStyle`, used if `pattern` is empty.
void *sb_date_open(
    const char *locale, const uint16_t *zone, int32_t date_style, int32_t time_style, const uint16_t *pattern
);
void sb_date_close(void *format);
int32_t sb_date_format(void *format, double seconds, uint16_t *out, int32_t capacity);
int32_t sb_date_format_pattern(void *format, uint16_t *out, int32_t capacity);
/// False unless all of the text is a date. A field that the text lacks is that of 1 January 2000, as in Foundation.
bool sb_date_parse(void *format, const uint16_t *text, int32_t length, double *seconds);

/// Like `sb_date_pattern`, but hours and minutes keep the lengths that the skeleton gives them.
int32_t sb_exact_date_pattern(const char *locale, const uint16_t *skeleton, uint16_t *out, int32_t capacity);

int32_t sb_format_interval(
    const char *locale, const uint16_t *zone, const uint16_t *skeleton, double start, double end, uint16_t *out,
    int32_t capacity
);

/// - style, unit: a `UDateRelativeDateTimeFormatterStyle` and a `URelativeDateTimeUnit`.
/// - named: whether to write "yesterday" for "1 day ago".
int32_t sb_format_relative(
    const char *locale, int32_t style, bool named, double offset, int32_t unit, uint16_t *out, int32_t capacity
);

// Regular expressions

/// Null if the pattern is not valid.
/// - flags: a set of `URegexpFlag`s.
/// - steps: how long all the searches in one text may take, in ICU's own steps.
void *sb_regex_open(const uint16_t *pattern, int32_t length, uint32_t flags, int32_t steps);
void sb_regex_close(void *regex);
int32_t sb_regex_group_count(void *regex);
/// Starts again, in a part of a text. The text must stay where it is for as long as it is searched.
void sb_regex_set_text(void *regex, const uint16_t *text, int32_t length, int32_t start, int32_t end);
/// 1 for a match, 0 for none, and -1 if the search took too long or too much memory.
/// - extent: 0 for the next match, 1 for one at the start, and 2 for one of the whole.
/// - bounds: is given the start and the end of the match and of each group, or -1 for a group that took no part.
int32_t sb_regex_match(void *regex, int32_t extent, int32_t *bounds);
