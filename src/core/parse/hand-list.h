/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"

/* A list of hands as people type it, paste it or save it from a spreadsheet. Nothing is dropped
 * without a note, and a column that could be read in two ways is asked about. */

#define M24_MAX_LIST_BYTES ((gsize) 1024 * 1024)
#define M24_MAX_SET_SIZE 2000
#define M24_MAX_SET_TITLE 80 /* characters */

/* The first line of a list that the game wrote has this before its title. */
#define M24_LIST_TITLE_PREFIX "Make 24 · "

typedef enum
{
  M24_COLUMN_CARDS,
  M24_COLUMN_NUMBERING,
  M24_COLUMN_TARGETS,
  M24_COLUMN_UNDECIDED,
} M24ColumnUse;

typedef enum
{
  M24_FIRST_COLUMN,
  M24_LAST_COLUMN,
  M24_N_EDGE_COLUMNS,
} M24EdgeColumn;

/* What a list may leave open. */
typedef struct
{
  M24Rules rules;
  M24ColumnUse columns[M24_N_EDGE_COLUMNS]; /* each counts only if it is in doubt */
} M24ListChoices;

#define M24_LIST_CHOICES(rules)                                                                    \
  ((M24ListChoices){ (rules), { M24_COLUMN_UNDECIDED, M24_COLUMN_UNDECIDED } })

typedef struct
{
  M24Hand hand; /* in the order written */
  M24Rules rules;
} M24ListedHand;

/* A line that gave no hand. */
typedef struct
{
  guint line;  /* from 1 */
  char *text;  /* its start */
  char *cause; /* NULL if it was passed over as a heading or an instruction */
} M24ListNote;

typedef struct
{
  char *title;        /* or NULL */
  char *code;         /* a word that may be a set's code, or NULL */
  gboolean is_shared; /* the game wrote it */
  GArray *hands;
  GArray *notes;
  guint doubts[M24_N_EDGE_COLUMNS]; /* the first line on which that column is in doubt, or 0 */
  M24ListChoices choices;
} M24HandList;

/* NULL only if @text, which must be UTF-8, is past a limit. Errors are in M24_TYPED_ERROR. */
M24HandList *m24_hand_list_read (const char *text, M24ListChoices choices, GError **error);
void m24_hand_list_free (M24HandList *self);

/* Whether it has hands or a code, no unreadable line, and no column that is still in doubt. */
gboolean m24_hand_list_check (const M24HandList *self, GError **error);

/* Gives a list that has no title that of its file. */
void m24_hand_list_name_after_file (M24HandList *self, const char *path);

/* "Line 2: …" */
char *m24_list_note_to_string (const M24ListNote *note);

/* A file's text, or with "-" that of standard input. It refuses a workbook or other file that is
 * not text, and reads no further than the limit. */
char *m24_list_file_read (const char *path, GError **error);

/* Whether so many bytes are within the limit. */
gboolean m24_list_check_size (gsize n_bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (M24HandList, m24_hand_list_free)
