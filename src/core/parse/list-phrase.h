/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/hand.h"

/* What one line or cell of a list says, such as “2. Numbers: 1, 5, 5, 5   Answer: ____”. This finds
 * the cards among the words, and leaves reading them to typed-input.h. */

typedef enum
{
  M24_PHRASE_TEXT, /* a title or an instruction, which may still name a target */
  M24_PHRASE_NUMBERS,
  M24_PHRASE_UNREADABLE,
} M24PhraseKind;

/* Of the first or last number of a hand. */
typedef enum
{
  M24_EDGE_CARD,
  M24_EDGE_BARE,  /* a card, unless its column looks like numbering or targets */
  M24_EDGE_APART, /* it is set off from the cards, and nothing says what it is */
} M24Edge;

#define M24_NO_TARGET G_MAXUINT

/* “Make 24” is the game's name, so it means whichever target was chosen for the list. */
#define M24_CHOSEN_TARGET (G_MAXUINT - 1)

/* A hand, with its numbering and its target. */
#define M24_MAX_PHRASE_NUMBERS (M24_MAX_CARDS + 2)

typedef struct
{
  M24PhraseKind kind;
  M24Rational numbers[M24_MAX_PHRASE_NUMBERS];
  guint n_numbers;
  M24Edge first;
  M24Edge last;
  guint target;
  gboolean is_item;   /* it is numbered, or begins with its numbers */
  gboolean is_unsure; /* a few numbers among words, as in “Grades 3, 4 and 5” */
  char *cause;        /* why it is unreadable */
} M24Phrase;

/* @text must be plain: see m24_normalize_signs(). */
M24Phrase m24_phrase_read (const char *text);
void m24_phrase_clear (M24Phrase *self);

/* Takes @cause. */
void m24_phrase_fail (M24Phrase *self, char *cause);
void m24_phrase_fail_on_target (M24Phrase *self, const char *target_text);

/* The target that the text beside a hand names, as “= 17” does, or M24_NO_TARGET. */
guint m24_phrase_read_target (const char *text);

/* Adds a number that stands apart, before the others or after them. */
void m24_phrase_add_apart (M24Phrase *self, guint number, gboolean is_first);

/* Whether @text is one whole number, as a cell or a program writes it. */
gboolean m24_phrase_read_number (const char *text, guint *number);

/* @pattern is in extended syntax, ignores case, and is compiled into @regex at its first use. */
typedef struct
{
  const char *pattern;
  GRegex *regex;
} M24Pattern;

GRegex *m24_pattern_get_regex (M24Pattern *self);

/* @match may be NULL. */
gboolean m24_pattern_match (M24Pattern *self, const char *text, GMatchInfo **match);

#define M24_CARD_PATTERN                                                                           \
  "(?: (?: (?<![\\w)]) - )? (?: \\d++ (?: [/.] \\d++ )? | [¼-¾⅐-⅞] ) | \\b[ajqk]\\b )"
#define M24_TARGET_WORDS "target|goal|ziel(?:zahl)?|objetivo|meta|cible|目标"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (M24Phrase, m24_phrase_clear)
