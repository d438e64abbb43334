/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Sends a window's messages to the screen reader. Those queued in one turn of the main loop are
 * joined into one, with their symbols spelt out. @widget is any widget in the window; if it is
 * hidden, its message is dropped. */

void m24_narrator_say (GtkWidget *widget, const char *text);
void m24_narrator_say_take (GtkWidget *widget, char *text);

/* What typing changes is spoken once it has paused for this long, not after every key. */
#define M24_TYPING_PAUSE_MS 700

/* For a warning: it goes before the rest of the message, which the next key will cut short. */
void m24_narrator_say_first (GtkWidget *widget, const char *text);

/* For the text of a toast that has just been shown. */
void m24_narrator_say_toast (GtkWidget *widget, const char *text);

/* Drops the messages that are still queued. */
void m24_narrator_discard_pending (GtkWidget *widget);

/* Says the last message again, and at each further call the one before. */
void m24_narrator_repeat (GtkWidget *widget);

/* Holds messages back until the window is active and a screen reader has had time to notice. */
void m24_narrator_wait_for_screen_reader (GtkWindow *window);

/* Whether the screen reader is about to read @widget's name anyway, since the focus has only just
 * come to it or into it. */
gboolean m24_narrator_is_arriving_at (gpointer widget);

/* Says @title, unless the screen reader is about to read it as the page's name. */
void m24_narrator_say_title (GtkWidget *page, const char *title);

/* About how many milliseconds of speech are still to be heard. 0 if nobody is listening. */
guint m24_narrator_get_backlog (GtkWidget *widget);
/* The same for the name that m24_narrator_name() gave @widget, which may be NULL. */
guint m24_narrator_time_name (GtkWidget *widget);
/* A screen reader falls silent at any key, which ends the backlog. */
void m24_narrator_note_key (GtkWidget *widget);

/* Whether the player prefers brief speech. */
gboolean m24_narrator_is_brief (void);

/* Sets a widget's accessible name to @text, with its symbols spelt out. */
void m24_narrator_name (gpointer widget, const char *text);
