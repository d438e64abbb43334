/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/day-book.h"

#include "model/base/json-read.h"

#define ALL_MADE ((1U << M24_HANDS_PER_DAY) - 1)
#define PLAYED (1U << M24_HANDS_PER_DAY)

struct _M24DayBook
{
  M24Saveable parent_instance;

  M24Streak *streak;
  GTree *days; /* PLAYED and the hands made, by M24Day */
};

G_DEFINE_FINAL_TYPE (M24DayBook, m24_day_book, M24_TYPE_SAVEABLE)

static int
compare_days (gconstpointer a, gconstpointer b)
{
  return GPOINTER_TO_INT (a) - GPOINTER_TO_INT (b);
}

static guint
look_up (M24DayBook *self, M24Day day)
{
  return m24_streak_contains (self->streak, day)
             ? PLAYED | ALL_MADE
             : GPOINTER_TO_UINT (g_tree_lookup (self->days, GUINT_TO_POINTER (day)));
}

/* Returns whether that is news. */
static gboolean
add (M24DayBook *self, M24Day day, guint made)
{
  const guint known = look_up (self, day);

  if ((known | PLAYED | made) == known)
    return FALSE;

  g_tree_insert (self->days, GUINT_TO_POINTER (day), GUINT_TO_POINTER (known | PLAYED | made));
  return TRUE;
}

/* The next of the dates that the streak lacks, or with no @node the first. */
static GTreeNode *
step (M24DayBook *self, GTreeNode *node)
{
  do
    node = node != NULL ? g_tree_node_next (node) : g_tree_node_first (self->days);
  while (node != NULL &&
         m24_streak_contains (self->streak, GPOINTER_TO_UINT (g_tree_node_key (node))));
  return node;
}

static guint
get_made_at (GTreeNode *node)
{
  return GPOINTER_TO_UINT (g_tree_node_value (node)) & ALL_MADE;
}

static void
m24_day_book_save (M24Saveable *saveable, JsonObject *object)
{
  M24DayBook *self = M24_DAY_BOOK (saveable);

  for (GTreeNode *node = step (self, NULL); node != NULL; node = step (self, node))
    {
      g_autofree char *date = m24_day_to_string (GPOINTER_TO_UINT (g_tree_node_key (node)));

      json_object_set_int_member (object, date, get_made_at (node));
    }
}

static gboolean
m24_day_book_load (M24Saveable *saveable, JsonObject *object)
{
  gboolean whole = TRUE;
  JsonObjectIter iter;
  const char *date;
  JsonNode *node;
  guint made = 0;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &date, &node))
    if (m24_day_parse (date) != M24_NO_DAY && m24_json_uint (node, ALL_MADE, &made))
      add (M24_DAY_BOOK (saveable), m24_day_parse (date), made);
    else
      whole = FALSE;
  return whole;
}

static void
m24_day_book_erase (M24Saveable *saveable)
{
  g_tree_remove_all (M24_DAY_BOOK (saveable)->days);
}

static guint
m24_day_book_count_earned (M24Saveable *saveable)
{
  M24DayBook *self = M24_DAY_BOOK (saveable);
  guint count = 0;

  for (GTreeNode *node = step (self, NULL); node != NULL; node = step (self, node))
    count += (guint) __builtin_popcount (get_made_at (node));
  return count;
}

static void
m24_day_book_finalize (GObject *object)
{
  M24DayBook *self = M24_DAY_BOOK (object);

  g_object_unref (self->streak);
  g_tree_unref (self->days);

  G_OBJECT_CLASS (m24_day_book_parent_class)->finalize (object);
}

static void
m24_day_book_class_init (M24DayBookClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_day_book_finalize;
  saveable_class->save = m24_day_book_save;
  saveable_class->load = m24_day_book_load;
  saveable_class->erase = m24_day_book_erase;
  saveable_class->count_earned = m24_day_book_count_earned;
}

static void
m24_day_book_init (M24DayBook *self)
{
  self->days = g_tree_new (compare_days);
}

M24DayBook *
m24_day_book_new (M24Streak *streak)
{
  M24DayBook *self = g_object_new (M24_TYPE_DAY_BOOK, "id", M24_DAY_BOOK_ID, NULL);

  self->streak = g_object_ref (streak);
  g_signal_connect_object (streak, "changed", G_CALLBACK (m24_saveable_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
m24_day_book_note (M24DayBook *self, M24Day day, guint made)
{
  g_return_if_fail (M24_IS_DAY_BOOK (self) && made <= ALL_MADE);

  if (add (self, day, made))
    m24_saveable_changed (M24_SAVEABLE (self));
}

guint
m24_day_book_get_made (M24DayBook *self, M24Day day)
{
  return look_up (self, day) & ALL_MADE;
}

M24DayState
m24_day_book_get_state (M24DayBook *self, M24Day day)
{
  if (m24_streak_contains (self->streak, day))
    return M24_DAY_FINISHED;
  if (m24_day_book_get_made (self, day) == ALL_MADE)
    return M24_DAY_MADE_UP;
  return look_up (self, day) != 0 ? M24_DAY_PARTLY_PLAYED : M24_DAY_UNTOUCHED;
}

guint
m24_day_book_count_made_up (M24DayBook *self)
{
  guint count = 0;

  for (GTreeNode *node = step (self, NULL); node != NULL; node = step (self, node))
    count += get_made_at (node) == ALL_MADE;
  return count;
}
