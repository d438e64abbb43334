/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Widgets come and go while the tree is read, so an accessible that does not answer is passed over
 * rather than treated as an error.
 *
 * Outside its own main loop, libatspi asks the game anew each time. Clearing its cache would only
 * make it ask for the states before every other question. */

#include "driver/tree.h"

#include <string.h>

typedef struct
{
  const E2eQuery *query;
  guint wanted;
  GPtrArray *found;
} Search;

static const E2eQuery anything;

void
e2e_node_free (E2eNode *self)
{
  g_object_unref (self->accessible);
  g_object_unref (self->states);
  g_free (self->name);
  g_free (self->description);
  g_free (self->text);
  g_free (self);
}

static char *
or_empty (char *string)
{
  return string != NULL ? string : g_strdup ("");
}

static char *
read_text (AtspiAccessible *accessible)
{
  e2e_autounref AtspiText *text = atspi_accessible_get_text_iface (accessible);
  int length = text != NULL ? atspi_text_get_character_count (text, NULL) : 0;

  return length > 0 ? atspi_text_get_text (text, 0, length, NULL) : NULL;
}

static E2eNode *
read_node (AtspiAccessible *accessible, guint depth)
{
  E2eNode *self = g_new0 (E2eNode, 1);

  self->accessible = g_object_ref (accessible);
  self->states = atspi_accessible_get_state_set (accessible);
  self->role = atspi_accessible_get_role (accessible, NULL);
  self->name = or_empty (atspi_accessible_get_name (accessible, NULL));
  self->description = or_empty (atspi_accessible_get_description (accessible, NULL));
  self->text = or_empty (read_text (accessible));
  self->depth = depth;
  return self;
}

E2eNode *
e2e_node_read (AtspiAccessible *accessible)
{
  return read_node (accessible, 0);
}

static gboolean
has_state (const AtspiStateSet *states, AtspiStateType state)
{
  return (states->states & (G_GINT64_CONSTANT (1) << state)) != 0;
}

gboolean
e2e_node_is (const E2eNode *self, AtspiStateType state)
{
  return has_state (self->states, state);
}

static gboolean
matches (const E2eNode *node, const E2eQuery *query)
{
  return (query->role == ATSPI_ROLE_INVALID || node->role == query->role) &&
         (query->name == NULL || g_str_equal (node->name, query->name)) &&
         (query->prefix == NULL || g_str_has_prefix (node->name, query->prefix)) &&
         (query->text == NULL || g_str_equal (node->text, query->text)) &&
         (query->contains == NULL || strstr (node->name, query->contains) ||
          strstr (node->description, query->contains) || strstr (node->text, query->contains)) &&
         (query->state == ATSPI_STATE_INVALID || e2e_node_is (node, query->state)) &&
         (query->not_state == ATSPI_STATE_INVALID || !e2e_node_is (node, query->not_state));
}

/* A role never changes, and the game tells it when a node appears. */
static AtspiRole
recall_role (AtspiAccessible *accessible)
{
  return accessible->role != ATSPI_ROLE_INVALID ? accessible->role
                                                : atspi_accessible_get_role (accessible, NULL);
}

static gboolean
take_and_search (char *words, const char *part)
{
  g_autofree char *owned = words;

  return words != NULL && strstr (words, part) != NULL;
}

/* Each question is a round trip to the game, so most nodes are ruled out by one or none. */
static gboolean
may_match (AtspiAccessible *accessible, const E2eQuery *query)
{
  g_autofree char *words = NULL;

  if (query->role != ATSPI_ROLE_INVALID && recall_role (accessible) != query->role)
    return FALSE;
  if (query->name != NULL || query->prefix != NULL)
    {
      words = or_empty (atspi_accessible_get_name (accessible, NULL));
      return g_str_has_prefix (words, query->name != NULL ? query->name : query->prefix);
    }
  if (query->text != NULL)
    {
      words = or_empty (read_text (accessible));
      return g_str_equal (words, query->text);
    }
  if (query->state != ATSPI_STATE_INVALID)
    {
      e2e_autounref AtspiStateSet *states = atspi_accessible_get_state_set (accessible);

      return has_state (states, query->state);
    }
  return query->contains == NULL ||
         take_and_search (atspi_accessible_get_name (accessible, NULL), query->contains) ||
         take_and_search (atspi_accessible_get_description (accessible, NULL), query->contains) ||
         take_and_search (read_text (accessible), query->contains);
}

static void
collect (AtspiAccessible *parent, guint depth, const E2eQuery *query, guint limit, GPtrArray *found)
{
  int n_children = atspi_accessible_get_child_count (parent, NULL);

  for (int i = 0; i < n_children && found->len < limit; i++)
    {
      e2e_autounref AtspiAccessible *child = atspi_accessible_get_child_at_index (parent, i, NULL);

      if (child == NULL)
        continue;

      if (may_match (child, query))
        {
          g_autoptr (E2eNode) node = read_node (child, depth);

          if (node->role != ATSPI_ROLE_INVALID && matches (node, query))
            g_ptr_array_add (found, g_steal_pointer (&node));
        }
      /* Nothing should lie inside a label, so only a listing of the whole tree looks there. */
      if (found->len < limit && (query == &anything || recall_role (child) != ATSPI_ROLE_LABEL))
        collect (child, depth + 1, query, limit, found);
    }
}

static GPtrArray *
list_first (const E2eQuery *query, guint limit)
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) e2e_node_free);
  e2e_autounref AtspiAccessible *desktop = NULL;

  /* libatspi learns in the main loop which programs have come and gone. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;

  desktop = atspi_get_desktop (0);
  collect (desktop, 0, query != NULL ? query : &anything, limit, found);
  return found;
}

GPtrArray *
e2e_tree_list (const E2eQuery *query)
{
  return list_first (query, G_MAXUINT);
}

static void
append_text (GString *line, const char *field, const char *text)
{
  if (text != NULL && text[0] != '\0')
    g_string_append_printf (line, " %s=\"%s\"", field, text);
}

static void
append_enum (GString *line, const char *before, GType type, int value)
{
  g_autoptr (GEnumClass) class = g_type_class_ref (type);
  const GEnumValue *known = g_enum_get_value (class, value);

  if (value != 0)
    g_string_append_printf (line, "%s%s", before, known != NULL ? known->value_nick : "unknown");
}

char *
e2e_node_describe (const E2eNode *self)
{
  static const AtspiStateType telling[] = { ATSPI_STATE_ACTIVE,  ATSPI_STATE_FOCUSABLE,
                                            ATSPI_STATE_FOCUSED, ATSPI_STATE_CHECKED,
                                            ATSPI_STATE_PRESSED, ATSPI_STATE_SELECTED };
  GString *line = g_string_new (NULL);

  append_enum (line, "", ATSPI_TYPE_ROLE, self->role);
  append_text (line, "name", self->name);
  append_text (line, "description", self->description);
  append_text (line, "text", self->text);
  for (gsize i = 0; i < G_N_ELEMENTS (telling); i++)
    if (e2e_node_is (self, telling[i]))
      append_enum (line, " +", ATSPI_TYPE_STATE_TYPE, telling[i]);
  if (!e2e_node_is (self, ATSPI_STATE_SENSITIVE))
    g_string_append (line, " -sensitive");
  return g_string_free (line, FALSE);
}

char *
e2e_tree_describe (void)
{
  g_autoptr (GPtrArray) nodes = e2e_tree_list (NULL);
  GString *tree = g_string_new (NULL);

  for (guint i = 0; i < nodes->len; i++)
    {
      const E2eNode *node = nodes->pdata[i];
      g_autofree char *line = e2e_node_describe (node);

      g_string_append_printf (tree, "%*s%s\n", (int) node->depth, "", line);
    }
  return g_string_free (tree, FALSE);
}

static char *
describe_search (const Search *search)
{
  const E2eQuery *query = search->query;
  GString *line = g_string_new (NULL);

  g_string_printf (line, "%u of:", search->wanted);
  append_enum (line, " ", ATSPI_TYPE_ROLE, query->role);
  append_text (line, "name", query->name);
  append_text (line, "prefix", query->prefix);
  append_text (line, "text", query->text);
  append_text (line, "contains", query->contains);
  append_enum (line, " +", ATSPI_TYPE_STATE_TYPE, query->state);
  append_enum (line, " -", ATSPI_TYPE_STATE_TYPE, query->not_state);
  return g_string_free (line, FALSE);
}

static gboolean
has_match (gpointer data)
{
  Search *search = data;

  g_ptr_array_extend_and_steal (search->found, list_first (search->query, 1));
  return search->found->len > 0;
}

E2eNode *
e2e_find_query (E2eGame *game, const E2eQuery *query)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  Search search = { query, 1, found };
  g_autofree char *what = describe_search (&search);

  e2e_poll (game, has_match, &search, what);
  return found->pdata[0];
}

static gboolean
has_count (gpointer data)
{
  const Search *search = data;
  g_autoptr (GPtrArray) found = e2e_tree_list (search->query);

  return found->len == search->wanted;
}

void
e2e_wait_count_query (E2eGame *game, guint count, const E2eQuery *query)
{
  Search search = { query, count, NULL };
  g_autofree char *what = describe_search (&search);

  e2e_poll (game, has_count, &search, what);
}
