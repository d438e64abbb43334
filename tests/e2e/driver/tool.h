/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Runs a program to its end and returns what it printed. Fails the test if the program fails. */
char *e2e_tool_read (const char *program, ...) G_GNUC_NULL_TERMINATED;

#define e2e_tool_run(...) g_free (e2e_tool_read (__VA_ARGS__))

/* The words of a NULL-terminated argument list, after @first. */
GStrv e2e_tool_words (const char *first, va_list rest);

/* Calls a method of the session bus itself, such as RequestName. */
void e2e_call_bus (const char *method, GVariant *parameters);
