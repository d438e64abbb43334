/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/decks/deck-tally.h"

#include "core/catalog.h"
#include "model/base/json-read.h"

/* A deck is saved as one string of entries such as "1,2,3=6:0u:2026-03-14": the cards and the
 * target, the level, unaided or hinted, and the day. */

#define MAX_DECKS 200
#define MAX_HANDS 20000
#define ENTRY_PATTERN "^(\\d{1,3}(?:,\\d{1,3}){1,5}=\\d{1,4}):([0-3])([uh]):([0-9-]{10})\\z"

typedef struct
{
  M24DeckMark mark;
  char *text;
} Entry;

typedef struct
{
  GTree *entries; /* by cards and target */
  guint counts[M24_MIXED + 1];
  JsonNode *json; /* NULL after a change */
} Shelf;

struct _M24DeckTally
{
  M24Saveable parent_instance;

  M24Clock *clock;
  GTree *shelves; /* by deck */
};

G_DEFINE_FINAL_TYPE (M24DeckTally, m24_deck_tally, M24_TYPE_SAVEABLE)

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer data)
{
  return g_strcmp0 (a, b);
}

static void
entry_free (gpointer data)
{
  g_free (((Entry *) data)->text);
  g_free (data);
}

static void
shelf_free (gpointer data)
{
  Shelf *self = data;

  g_tree_unref (self->entries);
  g_clear_pointer (&self->json, json_node_unref);
  g_free (self);
}

/* NULL if there is no room for another. */
static Shelf *
edit_shelf (M24DeckTally *self, const char *deck)
{
  Shelf *shelf = g_tree_lookup (self->shelves, deck);

  if (shelf == NULL && g_tree_nnodes (self->shelves) < MAX_DECKS)
    {
      shelf = g_new0 (Shelf, 1);
      shelf->entries = g_tree_new_full (compare_keys, NULL, g_free, entry_free);
      g_tree_insert (self->shelves, g_strdup (deck), shelf);
    }
  if (shelf != NULL)
    g_clear_pointer (&shelf->json, json_node_unref);
  return shelf;
}

static void
keep_mark (M24DeckTally *self, const char *deck, const char *key, M24DeckMark mark)
{
  Shelf *shelf = edit_shelf (self, deck);
  const Entry *known = shelf != NULL ? g_tree_lookup (shelf->entries, key) : NULL;
  g_autofree char *date = NULL;
  Entry entry = { mark, NULL };

  if (shelf == NULL || (known == NULL && g_tree_nnodes (shelf->entries) >= MAX_HANDS))
    return;

  if (known != NULL)
    {
      entry.mark = (M24DeckMark){ MIN (mark.hardness, known->mark.hardness),
                                  mark.is_unaided || known->mark.is_unaided,
                                  MIN (mark.day, known->mark.day) };
      shelf->counts[known->mark.hardness]--;
    }
  shelf->counts[entry.mark.hardness]++;

  date = m24_day_to_string (entry.mark.day);
  entry.text = g_strdup_printf ("%s:%u%c:%s", key, entry.mark.hardness,
                                entry.mark.is_unaided ? 'u' : 'h', date);
  g_tree_insert (shelf->entries, g_strdup (key), g_memdup2 (&entry, sizeof entry));
}

static gboolean
print_entry (gpointer key, gpointer entry, gpointer data)
{
  GString *text = data;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  g_string_append (text, ((const Entry *) entry)->text);
  return FALSE;
}

static gboolean
save_shelf (gpointer deck, gpointer data, gpointer object)
{
  Shelf *shelf = data;

  if (shelf->json == NULL)
    {
      g_autoptr (GString) text = g_string_new (NULL);

      g_tree_foreach (shelf->entries, print_entry, text);
      shelf->json = json_node_init_string (json_node_alloc (), text->str);
    }
  json_object_set_member (object, deck, json_node_ref (shelf->json));
  return FALSE;
}

static void
m24_deck_tally_save (M24Saveable *saveable, JsonObject *object)
{
  g_tree_foreach (M24_DECK_TALLY (saveable)->shelves, save_shelf, object);
}

static gboolean
load_entry (M24DeckTally *self, const char *deck, const GRegex *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) fields = NULL;
  M24DeckMark mark;

  if (!g_regex_match (pattern, text, G_REGEX_MATCH_DEFAULT, &match))
    return FALSE;

  fields = g_match_info_fetch_all (match);
  mark = (M24DeckMark){ fields[2][0] - '0', fields[3][0] == 'u', m24_day_parse (fields[4]) };
  if (mark.day != M24_NO_DAY)
    keep_mark (self, deck, fields[1], mark);
  return mark.day != M24_NO_DAY;
}

static gboolean
load_shelf (M24DeckTally *self, const char *deck, const char *text)
{
  g_autoptr (GRegex) pattern =
      g_regex_new (ENTRY_PATTERN, G_REGEX_RAW, G_REGEX_MATCH_DEFAULT, NULL);
  g_auto (GStrv) entries = NULL;
  gboolean whole = TRUE;
  M24Recipe recipe;

  if (text == NULL || (m24_recipe_find (deck) == NULL && !m24_recipe_from_own_id (&recipe, deck)))
    return FALSE;

  entries = g_strsplit (text, " ", MAX_HANDS + 1);
  for (guint i = 0; entries[i] != NULL; i++)
    whole &= load_entry (self, deck, pattern, entries[i]);
  return whole;
}

static gboolean
m24_deck_tally_load (M24Saveable *saveable, JsonObject *object)
{
  gboolean whole = TRUE;
  JsonObjectIter iter;
  const char *deck;
  JsonNode *node;

  json_object_iter_init (&iter, object);
  while (json_object_iter_next (&iter, &deck, &node))
    whole &= load_shelf (M24_DECK_TALLY (saveable), deck, m24_json_string (node));
  return whole;
}

static void
m24_deck_tally_erase (M24Saveable *saveable)
{
  g_tree_remove_all (M24_DECK_TALLY (saveable)->shelves);
}

static gboolean
count_entry (gpointer key, gpointer entry, gpointer count)
{
  *(guint *) count += ((const Entry *) entry)->mark.is_unaided ? 2 : 1;
  return FALSE;
}

static gboolean
count_shelf (gpointer deck, gpointer shelf, gpointer count)
{
  g_tree_foreach (((Shelf *) shelf)->entries, count_entry, count);
  return FALSE;
}

static guint
m24_deck_tally_count_earned (M24Saveable *saveable)
{
  guint count = 0;

  g_tree_foreach (M24_DECK_TALLY (saveable)->shelves, count_shelf, &count);
  return count;
}

static void
m24_deck_tally_finalize (GObject *object)
{
  g_object_unref (M24_DECK_TALLY (object)->clock);
  g_tree_unref (M24_DECK_TALLY (object)->shelves);

  G_OBJECT_CLASS (m24_deck_tally_parent_class)->finalize (object);
}

static void
m24_deck_tally_class_init (M24DeckTallyClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_deck_tally_finalize;
  saveable_class->save = m24_deck_tally_save;
  saveable_class->load = m24_deck_tally_load;
  saveable_class->erase = m24_deck_tally_erase;
  saveable_class->count_earned = m24_deck_tally_count_earned;
}

static void
m24_deck_tally_init (M24DeckTally *self)
{
  self->shelves = g_tree_new_full (compare_keys, NULL, g_free, shelf_free);
}

M24DeckTally *
m24_deck_tally_new (M24Clock *clock)
{
  M24DeckTally *self = g_object_new (M24_TYPE_DECK_TALLY, "id", M24_DECK_TALLY_ID, NULL);

  self->clock = g_object_ref (clock);
  return self;
}

gboolean
m24_deck_tally_add (M24DeckTally *self, const char *deck, M24Hardness hardness, M24Round *round)
{
  g_autofree char *cards = m24_hand_to_string (m24_round_get_hand (round));
  g_autofree char *key =
      g_strdup_printf ("%s=%u", g_strdelimit (cards, " ", ','), m24_round_get_rules (round).target);
  g_autoptr (GDateTime) now = m24_clock_now (self->clock);
  const guint n_before = m24_deck_tally_count (self, deck, M24_MIXED);

  keep_mark (self, deck, key,
             (M24DeckMark){ hardness, m24_round_get_hints (round)->taken->len == 0,
                            m24_day_from_date_time (now) });
  m24_saveable_changed (M24_SAVEABLE (self));
  return m24_deck_tally_count (self, deck, M24_MIXED) > n_before;
}

guint
m24_deck_tally_count (M24DeckTally *self, const char *deck, M24Hardness hardness)
{
  const Shelf *shelf = g_tree_lookup (self->shelves, deck);

  if (shelf == NULL)
    return 0;
  return hardness == M24_MIXED ? (guint) g_tree_nnodes (shelf->entries) : shelf->counts[hardness];
}

static gboolean
is_in_a_pack (const M24Recipe *recipe, const char *key)
{
  M24Hand hand = { .n_cards = M24_CLASSIC_CARDS };
  char *rest = (char *) key;

  if (recipe->n_cards != hand.n_cards)
    return FALSE;

  for (guint i = 0; i < hand.n_cards && *rest != '\0'; i++)
    hand.cards[i] = (guint) g_ascii_strtoull (rest + (i > 0), &rest, 10);
  return g_str_equal (rest, "=24") &&
         m24_rules_are_standard (m24_recipe_get_rules (recipe, M24_STANDARD_RULES.target)) &&
         m24_catalog_find (&hand) != NULL;
}

static gboolean
list_own_marks (gpointer deck, gpointer shelf, gpointer marks)
{
  M24Recipe recipe;

  if (!m24_recipe_from_own_id (&recipe, deck))
    recipe = *m24_recipe_find (deck);

  for (GTreeNode *node = g_tree_node_first (((Shelf *) shelf)->entries); node != NULL;
       node = g_tree_node_next (node))
    if (!is_in_a_pack (&recipe, g_tree_node_key (node)))
      g_array_append_val (marks, ((const Entry *) g_tree_node_value (node))->mark);
  return FALSE;
}

GArray *
m24_deck_tally_list_own_marks (M24DeckTally *self)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (M24DeckMark));

  g_tree_foreach (self->shelves, list_own_marks, marks);
  return marks;
}
