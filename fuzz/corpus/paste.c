#include "fuzz/corpus/paste.h"

#include "fuzz/corpus/values.h"
#include "fuzz/support/text.h"
#include "grid/memory.h"

#include <ctype.h>
#include <string.h>

/* What a label says about the values after it. "Output" may head the poster's own wrong output, so
 * it counts only where nothing firmer is said. */
typedef enum { CLAIM_WRONG, CLAIM_OUTPUT, CLAIM_ANSWER } Claim;

static const struct {
    const char *text;
    Claim claim;
} LABELS[] = {
    {"expected output", CLAIM_ANSWER},
    {"correct answer", CLAIM_ANSWER},
    {"wrong answer", CLAIM_WRONG},
    {"my output", CLAIM_WRONG},
    {"answers", CLAIM_ANSWER},
    {"answer", CLAIM_ANSWER},
    {"ans", CLAIM_ANSWER},
    {"expected", CLAIM_ANSWER},
    {"correct", CLAIM_ANSWER},
    {"정답", CLAIM_ANSWER},
    {"답", CLAIM_ANSWER},
    {"-->", CLAIM_ANSWER},
    {"->", CLAIM_ANSWER},
    {"=>", CLAIM_ANSWER},
    {"→", CLAIM_ANSWER},
    {"output", CLAIM_OUTPUT},
    {"result", CLAIM_OUTPUT},
    {"출력", CLAIM_OUTPUT},
    {"결과", CLAIM_OUTPUT},
    {"wrong", CLAIM_WRONG},
    {"got", CLAIM_WRONG},
    {"오답", CLAIM_WRONG},
};

typedef struct {
    Parser parser;
    Paste *paste;
    Pasted *item;     /* the latest, or NULL */
    int promised;     /* by its count line; 0 if it had none */
    Claim held;       /* the strength of its claims so far */
    bool is_apart;    /* a title or separator has come since its last map or answer */
    bool has_heading; /* a label alone on a line stands over the lines that follow */
    Claim heading;
} Reader;

static bool wants_maps(const Reader *reader) {
    return reader->item && reader->item->input.count < reader->promised;
}

static bool finish_item(Reader *reader, const Line *line) {
    const Pasted *item = reader->item;
    if (!item) return true;
    if (wants_maps(reader))
        return parser_fail(&reader->parser, line,
                           "missing cases: line %d promises %d, but only %d follow", item->line,
                           reader->promised, item->input.count);
    if (!item->claimed.count || item->claimed.count == item->input.count) return true;
    return parser_fail(&reader->parser, &(Line){.number = item->claim_line},
                       "%d answers are given for the input on line %d, which needs %d",
                       item->claimed.count, item->line, item->input.count);
}

static bool begin_item(Reader *reader, const Line *line, int promised) {
    if (!finish_item(reader, line)) return false;

    Paste *paste = reader->paste;
    if (paste->count == MOST_PASTED)
        return parser_fail(&reader->parser, line, "too many inputs: a list holds at most %d",
                           MOST_PASTED);

    paste->items =
        memory_reserve(paste->items, &paste->capacity, (size_t)paste->count + 1, sizeof(Pasted));
    reader->item = &paste->items[paste->count++];
    *reader->item = (Pasted){.line = line->number};

    reader->promised = promised;
    reader->held = CLAIM_OUTPUT;
    return true;
}

static bool read_map(Reader *reader, const Line *line) {
    if (!wants_maps(reader)) {
        bool follows_counted_maps =
            reader->item && reader->promised && !reader->item->claimed.count;
        bool is_set_apart = reader->is_apart || line->after_blank;
        if (follows_counted_maps && !is_set_apart)
            return parser_fail(&reader->parser, line, "too many maps: the count on line %d says %d",
                               reader->item->line, reader->promised);
        if (!begin_item(reader, line, 0)) return false;
    }

    reader->is_apart = false;
    reader->has_heading = false;
    return parser_read_map(&reader->parser, input_append(&reader->item->input));
}

static bool add_claims(Reader *reader, const Line *line, const Answers *answers, Claim claim) {
    Pasted *item = reader->item;
    if (!item)
        return parser_fail(&reader->parser, line, "\"%.40s\" stands before any map", line->text);
    reader->is_apart = false;

    /* A more trusted kind of claim replaces a less trusted one. */
    if (claim < reader->held) return true;
    if (claim > reader->held) item->claimed.count = 0;
    reader->held = claim;

    if (!item->claimed.count) item->claim_line = line->number;
    for (int i = 0; i < answers->count && item->claimed.count < MAX_CASES; i++)
        item->claimed.values[item->claimed.count++] = answers->values[i];
    return true;
}

/* How many maps follow the current line with nothing between them. */
static int maps_ahead(Parser *parser) {
    int maps = 0;
    for (size_t i = parser->next; maps <= MAX_CASES; i++) {
        const Line *line = lines_at(&parser->lines, i);
        if (!line) break;

        if (parser_is_header(parser, line))
            maps++;
        else if (!parser_row_width(parser, line))
            break;
    }
    return maps;
}

/* A line that is one answer and nothing else may also be a row, or the count of the next input. */
static bool read_bare(Reader *reader, const Line *line, const Answers *answers) {
    Parser *parser = &reader->parser;
    const Pasted *item = reader->item;
    const Line *next = parser_peek(parser);
    int value = answers->values[0];
    const Format *format = parser->format;

    bool is_count_due = format->max_cases > 1 && format->framing == CASES_COUNTED &&
                        parser_is_header(parser, next) && !wants_maps(reader);
    bool could_count =
        is_count_due && answers->count == 1 && value >= 1 && value <= format->max_cases;
    bool is_answer_due = item && !reader->is_apart && item->claimed.count < item->input.count;

    /* Blank lines show whether it belongs with the line below, rather than with the map above. */
    bool clings_to_next = could_count && (line->after_blank || !next->after_blank);

    /* Where the input above opened with a count, the next one probably does too. */
    bool is_like_above = clings_to_next && reader->promised && !reader->has_heading;
    if ((could_count && !is_answer_due) || is_like_above) return begin_item(reader, line, value);

    if (reader->has_heading) return add_claims(reader, line, answers, reader->heading);
    if (clings_to_next && value <= maps_ahead(parser))
        return parser_fail(parser, line,
                           "\"%d\" could be the answer to the map above or the count of the cases "
                           "below: write \"answer: %d\", or put a line of dashes above it",
                           value, value);
    return add_claims(reader, line, answers, CLAIM_ANSWER);
}

/* Returns the text after a label that opens the line, or NULL. */
static const char *skip_label(const char *text, Claim *claim) {
    text += strspn(text, "#/([ ");
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        size_t length = strlen(LABELS[i].text);
        if (strncasecmp(text, LABELS[i].text, length) != 0) continue;

        /* The label must not be the start of a longer word. Asian text has a wide colon. */
        const char *rest = text + length;
        unsigned char next = (unsigned char)*rest;
        if (text_starts_with(rest, "："))
            rest += strlen("：");
        else if (isalpha(next) || next >= 0x80)
            continue;

        *claim = LABELS[i].claim;
        return rest;
    }
    return NULL;
}

static bool is_separator(const Line *line) {
    const char *text = line->text;
    bool is_rule = text[strspn(text, "-=_~`+/ ")] == '\0';
    bool repeats_one_sign =
        text[strspn(text, (char[]){text[0], '\0'})] == '\0' && ispunct((unsigned char)text[0]);
    return is_rule || (repeats_one_sign && line->length >= 3);
}

static bool read_text(Reader *reader, const Line *line) {
    Claim claim = CLAIM_ANSWER;
    const char *rest = skip_label(line->text, &claim);
    if (rest) {
        size_t gap = strspn(rest, " :=>");
        size_t length = strcspn(rest + gap, "()]/");
        Answers answers;
        if (values_parse(reader->parser.format, rest + gap, length, &answers))
            return add_claims(reader, line, &answers, claim);

        /* A label that stands alone heads the answers below it. */
        if (!length && reader->item) {
            reader->has_heading = true;
            reader->heading = claim;
            reader->is_apart = false;
            return true;
        }

        if (reader->item && claim == CLAIM_ANSWER && strpbrk(rest, ":=0123456789"))
            return parser_fail(&reader->parser, line,
                               "\"%.40s\" looks like an answer, but is not a number or %s",
                               line->text, reader->parser.format->no_route);
    }

    /* Any other text is a title, and parts one input from the next. */
    Paste *paste = reader->paste;
    if (!is_separator(line)) {
        if (!paste->title_count) paste->first_title_line = line->number;
        paste->title_count++;
    }
    reader->is_apart = true;
    return true;
}

static bool read_line(Reader *reader, const Line *line) {
    Parser *parser = &reader->parser;
    const Input *input = reader->item ? &reader->item->input : NULL;
    if (parser_is_terminator(parser, line)) {
        parser->next++;
        return true;
    }

    /* Whether the line could be one more row of the map above. */
    int width = parser_row_width(parser, line);
    bool is_as_wide = input && input->count && width == input->maps[input->count - 1].cols;
    bool fits_above =
        is_as_wide && !reader->is_apart && !reader->has_heading && !reader->item->claimed.count;

    /* A spaced row such as "1 0" also looks like a header. */
    bool is_spaced_row =
        fits_above && strchr(line->text, '0') && (int)line->length == 2 * width - 1;
    if (parser_is_header(parser, line) && !is_spaced_row) return read_map(reader, line);

    /* Digits that could be a row are an answer only if they are one number without a leading 0. */
    Answers answers;
    bool is_answer = values_parse(parser->format, line->text, line->length, &answers);
    if (is_answer && width) is_answer = line->text[0] != '0' && answers.count == 1;
    if (fits_above && is_answer)
        return parser_fail(
            parser, line,
            "\"%.40s\" could be an answer or one row too many: write \"answer: %.40s\", "
            "or correct the height",
            line->text, line->text);

    bool is_row =
        width && !is_answer && (!is_separator(line) || (fits_above && !line->after_blank));
    if (is_row)
        return parser_fail(parser, line,
                           fits_above ? "too many rows for the height of the map above"
                                      : "a row outside any map: a size line must come first");

    parser->next++;
    return is_answer ? read_bare(reader, line, &answers) : read_text(reader, line);
}

static bool read_all_lines(Reader *reader) {
    while (true) {
        const Line *line = parser_peek(&reader->parser);
        if (!line) break;
        if (!read_line(reader, line)) return false;
    }

    if (reader->parser.next < MOST_LINES) return true;
    return parser_fail(&reader->parser, NULL, "too many lines: a list has fewer than %d",
                       MOST_LINES);
}

bool paste_read(const Format *format, const char *text, size_t length, Paste *paste,
                ParseError *error) {
    *paste = (Paste){0};
    Reader reader = {.parser = {format, lines_open(text, length), 0, error}, .paste = paste};

    /* The text is first tried as one plain input, and then as a list. */
    begin_item(&reader, &(Line){.number = 1}, 0);
    bool is_read = input_parse(format, text, length, &reader.item->input, error);
    if (!is_read) {
        ParseError as_one_input = *error;
        paste_free(paste);
        reader.item = NULL;

        is_read = read_all_lines(&reader);
        if (is_read && !paste->count) *error = as_one_input;
        is_read = is_read && paste->count && finish_item(&reader, NULL);
    }

    lines_free(&reader.parser.lines);
    return is_read;
}

void paste_split(Paste *paste) {
    Paste split = {0};
    for (const Pasted *item = paste->items; item < paste->items + paste->count; item++)
        for (int i = 0; i < item->input.count; i++) {
            split.items = memory_reserve(split.items, &split.capacity, (size_t)split.count + 1,
                                         sizeof(Pasted));
            Pasted *part = &split.items[split.count++];
            *part = (Pasted){.line = item->input.maps[i].line,
                             .claimed = {item->claimed.count > 0, {item->claimed.values[i]}},
                             .claim_line = item->claim_line};
            map_copy(input_append(&part->input), &item->input.maps[i]);
        }
    paste_free(paste);
    *paste = split;
}

void paste_free(Paste *paste) {
    for (int i = 0; i < paste->count; i++) input_free(&paste->items[i].input);
    free(paste->items);
    *paste = (Paste){0};
}
