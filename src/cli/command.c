#include "cli/command.h"

#include <assert.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

enum { MAX_OPTIONS = 48, FIRST_OPTION_CODE = 256, HELP_COLUMN = 26 };

static void print_name(const Command *command) {
    fprintf(stderr, "nefes%s%s", command ? " " : "", command ? command->name : "");
}

PRINTF_LIKE(2, 0)
static void complain(const Command *command, const char *format, va_list arguments) {
    char message[1024];
    vsnprintf(message, sizeof message, format, arguments);
    Buffer printable = {0};
    utf8_append_printable(&printable, message);
    print_name(command);
    fprintf(stderr, ": %s\n", buffer_text(&printable));
    buffer_free(&printable);
}

int command_fail(const Command *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(command, format, arguments);
    va_end(arguments);
    return EXIT_FAILURE;
}

int command_misused(const Command *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    complain(command, format, arguments);
    va_end(arguments);
    fputs("Try '", stderr);
    print_name(command);
    fputs(" --help'.\n", stderr);
    return EXIT_USAGE;
}

typedef struct {
    char text[160];
} Phrase;

static Phrase list_choices(const Option *option, const char *separator) {
    Phrase list = {""};
    size_t length = 0;
    for (int i = 0; option->choices[i] && length < sizeof list.text; i++)
        length += (size_t)snprintf(list.text + length, sizeof list.text - length, "%s%s",
                                   i > 0 ? separator : "", option->choices[i]);
    return list;
}

static void print_option(const Option *option) {
    int width = printf("  --%s", option->name);
    if (option->choice)
        width += printf(" %s", list_choices(option, "|").text);
    else if (option->value)
        width += printf(" %s", option->value);
    if (width > HELP_COLUMN - 2) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
}

static void print_help(const Command *command, const Option *options, int count) {
    printf("Usage: nefes %s [OPTION...]%s%s\n\n%s.\n\n", command->name,
           command->operands ? " " : "", command->operands ? command->operands : "",
           command->summary);
    if (command->details)
        printf("%s\n\n", command->details);
    puts("Options:");
    for (int i = 0; i < count; i++)
        print_option(&options[i]);
    print_option(&(Option){.name = "help", .help = "show this text"});
}

static bool store_value(const Option *option, const char *value) {
    if (option->flag) {
        *option->flag = true;
        return true;
    }
    if (option->text) {
        *option->text = value;
        return value[0] != '\0';
    }
    if (option->choice) {
        *option->choice = text_find(value, option->choices);
        return *option->choice >= 0;
    }
    if (option->seed)
        return text_to_uint64(value, option->seed);
    if (option->integer)
        return text_to_int(value, option->integer) && *option->integer >= option->least &&
               *option->integer <= option->most;
    return text_to_number(value, option->number) && *option->number >= option->least &&
           *option->number <= option->most;
}

static Phrase describe_values(const Option *option) {
    Phrase wanted = {"a value"};
    if (option->choice)
        wanted = list_choices(option, " or ");
    else if (option->seed)
        wanted = (Phrase){"a whole number, 0 or more"};
    else if (option->integer || option->number)
        snprintf(wanted.text, sizeof wanted.text, "a %snumber from %.10g to %.10g",
                 option->integer ? "whole " : "", option->least, option->most);
    return wanted;
}

static int refuse_option(const Command *command, const Option *options) {
    if (optopt >= FIRST_OPTION_CODE) {
        const Option *option = &options[optopt - FIRST_OPTION_CODE];
        if (option->flag)
            return command_misused(command, "--%s takes no value", option->name);
        return command_misused(command, "--%s needs %s", option->name,
                               describe_values(option).text);
    }
    if (optopt == 'h')
        return command_misused(command, "--help takes no value");
    return command_misused(command, "unknown option '-%c'", optopt);
}

/* getopt takes the start of a name for the whole, which a later option could make ambiguous. */
static bool is_unknown_long_option(const Command *command, const struct option *table,
                                   const char *word) {
    bool has_two = strncmp(word, "--", 2) == 0;
    if (!has_two && (!command->takes_single_dashes || strcmp(word, "-h") == 0))
        return false;
    word += 1 + has_two;
    size_t length = strcspn(word, "=");
    for (; table->name; table++)
        if (strlen(table->name) == length && strncmp(word, table->name, length) == 0)
            return false;
    return true;
}

int command_parse(const Command *command, const Option *options, int count, int argc, char **argv) {
    assert(count <= MAX_OPTIONS);
    struct option table[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; i < count; i++)
        table[i + 1] =
            (struct option){options[i].name, options[i].flag ? no_argument : required_argument,
                            NULL, FIRST_OPTION_CODE + i};
    for (int code; (code = (command->takes_single_dashes ? getopt_long_only : getopt_long)(
                        argc, argv, ":h", table, NULL)) != -1;) {
        const char *word = argv[optind - (optarg == argv[optind - 1] ? 2 : 1)];
        if (is_unknown_long_option(command, table, word))
            exit(command_misused(command, "unknown option '%s'", word));
        if (code == 'h') {
            print_help(command, options, count);
            exit(EXIT_SUCCESS);
        }
        if (code < FIRST_OPTION_CODE)
            exit(refuse_option(command, options));
        const Option *option = &options[code - FIRST_OPTION_CODE];
        Error error;
        if (option->apply && !option->apply(option->context, optarg, &error))
            exit(command_misused(command, "--%s '%s': %s", option->name, optarg, error.text));
        if (!option->apply && !store_value(option, optarg))
            exit(command_misused(command, "--%s needs %s, not '%s'", option->name,
                                 describe_values(option).text, optarg));
    }
    if (!command->operands && optind < argc)
        exit(command_misused(command, "unexpected argument '%s'", argv[optind]));
    return optind;
}
