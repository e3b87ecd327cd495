/* A few names are too little text for a statistical detector. So each encoding is asked whether the
 * names keep to its everyday characters. */
#include "fuzz/archive/names.h"

#include "grid/decode.h"
#include "grid/memory.h"

#include <ctype.h>
#include <string.h>

/* An encoding in which a character beyond ASCII takes two bytes. */
typedef struct {
    const char *name;
    unsigned char first_lead, last_lead, first_trail; /* of the characters that are accepted */
} Encoding;

/* Everyday Korean is also valid Chinese, and seldom the other way round, so it comes first. */
static const Encoding ENCODINGS[] = {
    {"CP949", 0xb0, 0xc8, 0xa1},   /* the common syllables */
    {"GB18030", 0xa1, 0xf7, 0xa1}, /* the characters of GB 2312 */
    {"CP932", 0x81, 0xea, 0x40},   /* Shift-JIS */
    {"CP949", 0x81, 0xfe, 0x41},   {"GB18030", 0x81, 0xfe, 0x40},
};

static bool fits(const Encoding *encoding, const char *name) {
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (*at < 0x80) continue;
        if (*at < encoding->first_lead || *at > encoding->last_lead) return false;

        at++; /* to the character's second byte */
        if (*at < encoding->first_trail) return false;
    }
    size_t length = strlen(name);
    OWNED char *decoded = decode_bytes(name, &length, encoding->name);
    return decoded;
}

/* An accented letter stands alone among plain ones. In an Asian name, any run of three bytes has
 * the first byte of some character. */
static bool is_western(const char *name) {
    enum { LAST_CP437_LETTER = 0xa5, CP437_SHARP_S = 0xe1 };
    const unsigned char *bytes = (const unsigned char *)name;
    bool is_among_letters = false;

    for (size_t i = 0; bytes[i]; i++) {
        if (bytes[i] < 0x80) continue;
        if (bytes[i] > LAST_CP437_LETTER && bytes[i] != CP437_SHARP_S) return false;

        bool letters_follow = isalpha(bytes[i + 1]) && isalpha(bytes[i + 2]);
        bool letters_precede = i >= 2 && isalpha(bytes[i - 1]) && isalpha(bytes[i - 2]);
        is_among_letters |= letters_follow || letters_precede;
    }
    return is_among_letters;
}

const char *names_encoding(const Strings *names) {
    /* The format's own default, in which any bytes are valid. */
    static const char usual[] = "CP437";
    int western = 0;
    for (int i = 0; i < names->count; i++) western += is_western(names->items[i]);
    if (2 * western > names->count) return usual;

    for (int i = 0; i < COUNT_OF(ENCODINGS); i++) {
        const Encoding *encoding = &ENCODINGS[i];
        int fitting = 0;
        while (fitting < names->count && fits(encoding, names->items[fitting])) fitting++;
        if (fitting == names->count) return encoding->name;
    }
    return usual;
}
