#include "fuzz/grade/markup.h"

#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <string.h>

/* A replay lies in a frame, which has the page's policy, and needs its script. */
static const char HEAD[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
    "<style>\n"
    ":root { color-scheme: light dark; }\n"
    "body { font: 16px/1.45 system-ui, sans-serif; max-width: 900px; margin: 0 auto; "
    "padding: 16px; overflow-wrap: anywhere; }\n"
    "h1 { font-size: 1.4rem; }\n"
    "h2 { font-size: 1.15rem; margin: 1.5em 0 .3em; border-bottom: 1px solid #8884; }\n"
    "h3 { font-size: 1rem; margin: 1.2em 0 .2em; }\n"
    "p { margin: .4em 0; }\n"
    "ul { margin: 0; padding-left: 1.2em; }\n"
    "pre { white-space: pre-wrap; margin: .3em 0; padding: 8px 12px; background: #8882; "
    "border-radius: 8px; font-size: .9rem; }\n"
    "pre.map { white-space: pre; overflow: auto; max-height: 24em; }\n"
    "small { display: block; opacity: .75; white-space: pre-wrap; }\n"
    "iframe { width: 100%; height: 40em; border: 0; }\n"
    ".good { color: #1c8a4d; }\n"
    ".bad { color: #d33f3f; }\n"
    "</style>\n";

void markup_begin(Markup *page, const char *title) {
    text_stream_open(&page->stream);
    fputs(HEAD, page->stream.file);
    markup_print(page, "<title>%s</title>\n<h1>%s</h1>\n", title, title);
}

void markup_print(const Markup *page, const char *markup, ...) {
    va_list texts;
    va_start(texts, markup);
    for (const char *mark = strstr(markup, "%s"); mark; mark = strstr(markup, "%s")) {
        OWNED char *safe = text_for_markup(va_arg(texts, const char *));
        fprintf(page->stream.file, "%.*s%s", (int)(mark - markup), markup, safe);
        markup = mark + strlen("%s");
    }
    va_end(texts);
    fputs(markup, page->stream.file);
}

bool markup_finish(Markup *page, const char *path, Error *error) {
    OWNED char *text = text_stream_close(&page->stream);
    return file_write_in_place(path, text, error);
}
