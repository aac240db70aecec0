#include "cli/command.h"

#include <inttypes.h>
#include <string.h>

#include "lib/base/text.h"

static int option_index(const Command *command, const char *name) {
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        if (string_equal(command->options[i].name, name)) {
            return i;
        }
    }
    return -1;
}

const char *option_text(const Invocation *invocation, const char *name, const char *fallback) {
    int index = option_index(invocation->command, name);
    return index >= 0 && invocation->values[index] ? invocation->values[index] : fallback;
}

bool option_given(const Invocation *invocation, const char *name) {
    return option_text(invocation, name, NULL) != NULL;
}

Status option_int(const Invocation *invocation, const char *name, int64_t low, int64_t high, int64_t *value) {
    const char *text = option_text(invocation, name, NULL);
    if (text && !string_to_int(text, low, high, value)) {
        return FAIL(invocation->error, STATUS_MALFORMED, "usage",
                    "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\".", name, low, high,
                    text);
    }
    return STATUS_OK;
}

/* Reads the option at words[*at], and steps over its value when that is the next word. */
static Status parse_option(Invocation *invocation, int word_count, char **words, int *at) {
    char *value = arena_strdup(invocation->arena, words[*at] + 2);
    const char *name = strsep(&value, "=");
    int index = option_index(invocation->command, name);
    if (index < 0) {
        return FAIL(invocation->error, STATUS_MALFORMED, "usage", "There is no option --%s.", name);
    }
    const Option *option = &invocation->command->options[index];
    if (!option->value && value) {
        return FAIL(invocation->error, STATUS_MALFORMED, "usage", "--%s takes no value.", name);
    }
    if (option->value && !value) {
        if (*at + 1 == word_count) {
            return FAIL(invocation->error, STATUS_MALFORMED, "usage", "--%s needs %s after it.", name,
                        option->value);
        }
        value = words[++*at];
    }
    invocation->values[index] = value ? value : "";
    return STATUS_OK;
}

Status invocation_parse(Invocation *invocation, int word_count, char **words) {
    const Command *command = invocation->command;
    invocation->operands = ARENA_NEW(invocation->arena, char *, word_count + 1);
    bool options_ended = false;
    for (int at = 0; at < word_count; at++) {
        if (options_ended || !string_starts_with(words[at], "--")) {
            invocation->operands[invocation->operand_count++] = words[at];
        } else if (string_equal(words[at], "--")) {
            options_ended = true;
        } else {
            TRY(parse_option(invocation, word_count, words, &at));
        }
    }
    if (invocation->operand_count < command->min_operands) {
        return FAIL(invocation->error, STATUS_MALFORMED, "usage", "%s is missing.", command->operands);
    }
    if (invocation->operand_count > command->max_operands) {
        return FAIL(invocation->error, STATUS_MALFORMED, "usage", "Did not expect \"%s\".",
                    invocation->operands[command->max_operands]);
    }
    return STATUS_OK;
}
