/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "driver/game.h"

#include <atspi/atspi.h>

/* g_autoptr () for libatspi's objects, which have no cleanup functions of their own. */
#define e2e_autounref __attribute__ ((cleanup (e2e_clear_object)))

static inline void
e2e_clear_object (gpointer object_pointer)
{
  g_clear_object ((GObject **) object_pointer);
}

/* What one accessible said of itself at one moment. The strings are never NULL. */
typedef struct
{
  AtspiAccessible *accessible;
  AtspiStateSet *states;
  AtspiRole role;
  char *name;
  char *description;
  char *text;
  guint depth;
} E2eNode;

E2eNode *e2e_node_read (AtspiAccessible *accessible);
void e2e_node_free (E2eNode *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (E2eNode, e2e_node_free)

gboolean e2e_node_is (const E2eNode *self, AtspiStateType state);
char *e2e_node_describe (const E2eNode *self);

/* A node matches when it agrees with every field that is set. */
typedef struct
{
  AtspiRole role;
  const char *name;
  const char *prefix;   /* of the name */
  const char *text;     /* the whole text of a label or an entry */
  const char *contains; /* in the name, the description or the text */
  AtspiStateType state;
  AtspiStateType not_state;
} E2eQuery;

/* The macros take the fields of a query:
 *   e2e_wait (game, .prefix = "Card 1", .state = ATSPI_STATE_FOCUSED); */
#define E2E_QUERY(...) (&(const E2eQuery){ __VA_ARGS__ })

/* Waits for a match and returns the first. */
E2eNode *e2e_find_query (E2eGame *game, const E2eQuery *query);
#define e2e_find(game, ...) e2e_find_query (game, E2E_QUERY (__VA_ARGS__))
#define e2e_wait(game, ...) e2e_node_free (e2e_find (game, __VA_ARGS__))

/* Waits until exactly @count nodes match. */
void e2e_wait_count_query (E2eGame *game, guint count, const E2eQuery *query);
#define e2e_wait_count(game, count, ...) e2e_wait_count_query (game, count, E2E_QUERY (__VA_ARGS__))
#define e2e_wait_gone(game, ...) e2e_wait_count (game, 0, __VA_ARGS__)

/* Every E2eNode that matches now, parents before their children. With no query, the whole tree. */
GPtrArray *e2e_tree_list (const E2eQuery *query);

/* The whole tree as indented text. */
char *e2e_tree_describe (void);
