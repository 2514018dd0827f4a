// Do not edit. Tangled from chapters 10

#include "syntax/lexer.h"

/* The byte `ahead` places on, or 0 past the end: a source holds no NUL. */
static char peek(const Lexer *lexer, uint32_t ahead) {
    if (lexer->at + ahead >= lexer->length)
        return '\0';
    return lexer->text[lexer->at + ahead];
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

Lexer lexer_start(Escape *escape) {
    const char *text = escape->source->text;
    size_t length = escape->source->length;
    if (length > GC_SOURCE_MAX)
        reject(escape, (Span){}, "limit",
               "the source is longer than the limit of 64 MiB");
    if (length >= 2 &&
        (!memcmp(text, "\xFF\xFE", 2) || !memcmp(text, "\xFE\xFF", 2)))
        reject(escape, (Span){}, "encoding",
               "the source is UTF-16; save it as UTF-8");
    const char *nul = memchr(text, '\0', length);
    if (nul) {
        uint32_t at = (uint32_t)(nul - text);
        reject(escape, (Span){at, at + 1}, "encoding",
               "NUL byte in the source; is it UTF-8 text?");
    }
    return (Lexer){escape, text, bom_length(escape->source), (uint32_t)length};
}

static void skip_blanks(Lexer *lexer) {
    bool in_comment = false;
    for (char c = peek(lexer, 0); c != '\0'; lexer->at++, c = peek(lexer, 0)) {
        if (c == '\n' || c == '\r')
            in_comment = false;
        else if (c == '#' || (c == '/' && peek(lexer, 1) == '/'))
            in_comment = true;
        else if (!in_comment && c != ' ' && c != '\t' && c != '\f')
            return;
    }
}

static int read_word(Lexer *lexer) {
    static const char keywords[][9] = {
        "let",   "fn",    "if",       "else",  "return", "true", "false",
        "while", "break", "continue", "class", "new",    "this"};
    const char *word = lexer->text + lexer->at;
    size_t length = 0;
    for (; is_letter(peek(lexer, 0)) || is_digit(peek(lexer, 0)); length++)
        lexer->at++;
    for (int i = 0; length < 9 && i <= TOKEN_THIS - TOKEN_LET; i++)
        if (keywords[i][0] == word[0] && keywords[i][length] == '\0' &&
            memcmp(keywords[i], word, length) == 0)
            return TOKEN_LET + i;
    return TOKEN_NAME;
}

static int read_integer(Lexer *lexer, int64_t *number) {
    uint32_t start = lexer->at;
    bool fits = true;
    for (; is_digit(peek(lexer, 0)); lexer->at++) {
        int digit = peek(lexer, 0) - '0';
        fits = fits && *number <= (INT64_MAX - digit) / 10;
        if (fits)
            *number = *number * 10 + digit;
    }
    if (!fits)
        reject(lexer->escape, (Span){start, lexer->at}, "syntax",
               "this integer is larger than 9223372036854775807");
    return TOKEN_INTEGER;
}

static int read_string(Lexer *lexer) {
    uint32_t start = lexer->at++;
    for (; peek(lexer, 0) != '"'; lexer->at++) {
        if (peek(lexer, 0) == '\\')
            lexer->at++;
        if (peek(lexer, 0) == '\0')
            reject(lexer->escape, (Span){start, start + 1}, "unfinished",
                   "unterminated string");
    }
    lexer->at++;
    return TOKEN_STRING;
}

size_t string_token_bytes(Text token, char *bytes) {
    static const char escapes[] = "ntr\"\\", meanings[] = "\n\t\r\"\\";
    size_t length = 0;
    for (size_t i = 1; i + 1 < token.length; i++) {
        char c = token.bytes[i];
        const char *escape =
            c == '\\' ? strchr(escapes, token.bytes[i + 1]) : nullptr;
        if (escape) {
            c = meanings[escape - escapes];
            i++;
        } else if (c == '\r' && token.bytes[i + 1] == '\n') {
            continue;
        }
        bytes[length++] = c;
    }
    return length;
}

[[noreturn]] static void reject_character(Lexer *lexer) {
    Span span = {lexer->at, lexer->at + 1};
    char c = peek(lexer, 0);
    while ((peek(lexer, span.end - span.start) & 0xC0) == 0x80)
        span.end++;
    if (c == '\'' || (c == '\xE2' && peek(lexer, 1) == '\x80' &&
                      (peek(lexer, 2) & 0xF8) == 0x98))
        reject(lexer->escape, span, "syntax",
               "%s; strings need straight double quotes",
               c == '\'' ? "single quote" : "curly quote");
    if (c == '\xC2' && peek(lexer, 1) == '\xA0')
        reject(lexer->escape, span, "syntax",
               "no-break space; use a plain one");
    if (c > ' ' && c < 0x7F)
        reject(lexer->escape, span, "syntax", "unexpected character '%c'", c);
    reject(lexer->escape, span, "syntax",
           "unexpected byte 0x%02X outside a string", c & 0xFF);
}

static int read_punctuation(Lexer *lexer) {
    static const char pairs[][3] = {"==", "!=", "<=", ">=", "&&", "||"};
    char c = peek(lexer, 0), next = peek(lexer, 1);
    for (int i = 0; i <= TOKEN_OR - TOKEN_EQUAL; i++) {
        if (pairs[i][1] == next && pairs[i][0] == c) {
            lexer->at += 2;
            return TOKEN_EQUAL + i;
        }
    }
    if (!strchr("(),;=+.[]{}-*/%<>!:", c))
        reject_character(lexer);
    lexer->at++;
    return c;
}

Token lexer_next(Lexer *lexer) {
    skip_blanks(lexer);
    Token token = {.kind = TOKEN_END, .span.start = lexer->at};
    char c = peek(lexer, 0);
    if (is_letter(c))
        token.kind = read_word(lexer);
    else if (is_digit(c))
        token.kind = read_integer(lexer, &token.integer);
    else if (c == '"')
        token.kind = read_string(lexer);
    else if (c != '\0')
        token.kind = read_punctuation(lexer);
    token.span.end = lexer->at;
    return token;
}
