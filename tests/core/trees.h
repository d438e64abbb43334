/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/math/expr.h"
#include "core/math/hand.h"
#include "core/math/random.h"

#define POWERS ((M24Rules){ .target = 24, .powers = TRUE })

/* From postfix with single spaces, so that no test leans on the parser: "8 3 8 3 / - /". */
M24Expr *tree_from_postfix (const char *postfix);

M24Hand hand_from_text (const char *text);
#define HAND(text) ((M24Hand[]){ hand_from_text (text) })
M24Hand hand_of_tree (const M24Expr *tree);
M24Hand random_hand (M24Random *random, guint n_cards, guint max_card);

/* Of either sign, and one time in three a fraction, with terms up to @max_term. */
M24Rational random_card (M24Random *random, guint max_term);
M24Hand random_hand_of_any_cards (M24Random *random, guint n_cards, guint max_term);

/* Steps through the hands of cards 1 to 13: all of them in a thorough run, otherwise a sample. */
gboolean next_hand_to_test (M24Hand *hand);

/* Every tree of the hand's cards that has a value, with repeats where cards are equal. */
GPtrArray *list_all_trees (const M24Hand *hand, gboolean powers);

gboolean tree_has_negative (const M24Expr *tree);
gboolean tree_has_fraction (const M24Expr *tree);

void assert_is_way (const M24Expr *tree, const M24Hand *hand, guint target);

/* Frees @text. */
#define assert_text(text, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *owned_text = (text);                                                          \
    g_assert_cmpstr (owned_text, ==, (expected));                                                  \
  }                                                                                                \
  G_STMT_END
