/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/hand-list.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#include "core/parse/cells.h"
#include "core/parse/list-row.h"
#include "core/parse/normalize.h"
#include "core/parse/token.h"
#include "core/parse/typed-name.h"

#define NOTE_LENGTH 40
#define MAX_NOTES 5000

/* A phrase that is, or was meant to be, a hand. */
typedef struct
{
  M24Phrase phrase;
  M24Rules rules;
  guint line;
  char *text;
  guint next_target; /* of the next line that is only a target */
} Entry;

typedef struct
{
  M24HandList *list;
  GArray *entries;
  M24ListHeader header;
  M24Rules rules; /* from here on */
  guint line;
  const char *row_start;       /* for notes */
  gboolean has_leading_target; /* before any hand */
  gboolean has_begun;
  gboolean is_in_key;
} Reader;

static M24Pattern empty_row = { .pattern = "^ [-\\s,;:|\"_=*`]* $" };
static M24Pattern rules_row = {
  .pattern = "^ \\s*+ rules: ([-+*×x·/÷:^\\s,]++) (whole [\\s,]*+)? (spare)? [\\s,;]*+ $"
};
static M24Pattern code_row = { .pattern =
                                   "^ (?: [^:\\d]*+ : )? \\s*+ (?= .* (?: \\d | (?-i: [A-Z]{5} )))"
                                   "( [a-z\\d]{9,15} ) \\s* $" };
static M24Pattern key_row = { .pattern =
                                  "^ \\W* (?: answers | answer \\s key | solutions | lösungen"
                                  "| soluciones | respuestas | 参考答案 ) \\W* $" };
static M24Pattern target_row = { .pattern = "^ \\W* (?: (?: make | " M24_TARGET_WORDS
                                            ") \\W* )? \\d+ \\W* $" };
static M24Pattern chinese_numbering = { .pattern = "^ \\s* \\d+ \\K 、 (?! .* 、 )" };
static M24Pattern lone_code = { .pattern =
                                    "^ \\s* ([a-z\\d]{4,7}) [\\s-]? ([a-z\\d]{4,8}) \\s* $" };
static M24Pattern no_title = { .pattern = "__ | ^sep= | [.:] $" };

gboolean
m24_list_check_size (gsize n_bytes, GError **error)
{
  return n_bytes <= M24_MAX_LIST_BYTES ||
         m24_typed_set_unreadable (error, "%s", _ ("That is too long: a list may be up to 1 MiB."));
}

char *
m24_list_file_read (const char *path, GError **error)
{
  FILE *file = g_str_equal (path, "-") ? stdin : fopen (path, "rb");
  g_autofree char *bytes = g_malloc0 (M24_MAX_LIST_BYTES + 2);
  const gsize length = file != NULL ? fread (bytes, 1, M24_MAX_LIST_BYTES + 1, file) : 0;
  const int cause = file == NULL || ferror (file) ? errno : 0;

  if (file != NULL && file != stdin)
    fclose (file);

  if (cause != 0)
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (cause),
                 _ ("The file could not be read: %s"), g_strerror (cause));
  else if (strlen (bytes) < length || g_str_has_prefix (bytes, "%PDF") ||
           g_str_has_prefix (bytes, "{\\rtf") || g_str_has_prefix (bytes, "<?xml"))
    m24_typed_set_unreadable (
        error, "%s",
        _ ("That file is not plain text. Copy the cells and paste them, or save it as CSV."));
  else if (m24_list_check_size (length, error))
    return g_utf8_make_valid (bytes, -1);
  return NULL;
}

static void
clear_note (gpointer note)
{
  g_free (((M24ListNote *) note)->text);
  g_free (((M24ListNote *) note)->cause);
}

static void
clear_entry (gpointer entry)
{
  m24_phrase_clear (&((Entry *) entry)->phrase);
  g_free (((Entry *) entry)->text);
}

static char *
shorten (const char *row)
{
  g_autofree char *start = m24_name_clean (row, NOTE_LENGTH);

  return g_strconcat (start, g_utf8_strlen (start, -1) >= NOTE_LENGTH - 1 ? "…" : "", NULL);
}

static void
add_note (M24HandList *self, guint line, const char *text, const char *cause)
{
  g_array_append_vals (self->notes, &(M24ListNote){ line, g_strdup (text), g_strdup (cause) }, 1);
}

static gboolean
read_rules (Reader *self, const char *plain)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *ops = NULL;
  M24Rules rules = { .target = self->rules.target };
  int whole_at = -1;

  if (!m24_pattern_match (&rules_row, plain, &match))
    return FALSE;

  ops = g_match_info_fetch (match, 1);
  if (!m24_rules_read_ops (&rules, ops))
    return FALSE;

  rules.whole = g_match_info_fetch_pos (match, 2, &whole_at, NULL) && whole_at >= 0;
  rules.spare = g_match_info_get_match_count (match) > 3;
  self->rules = rules;
  return TRUE;
}

static gboolean
read_title (Reader *self, const char *row)
{
  g_auto (GStrv) cells = m24_cells_split (row, m24_cells_find_separator (row));
  g_autofree char *title = NULL;
  char **filled = NULL;
  guint n_filled = 0;

  for (char **cell = cells; *cell != NULL; cell++)
    if (**cell != '\0' && n_filled++ == 0)
      filled = cell;

  row = n_filled == 1 ? *filled : row;
  title = m24_name_clean (row + strspn (row, "#* "), M24_MAX_SET_TITLE + 1);
  while (*title != '\0' && strchr ("*,; ", title[strlen (title) - 1]) != NULL)
    title[strlen (title) - 1] = '\0';

  if (*title != '\0' && g_utf8_strlen (title, -1) <= M24_MAX_SET_TITLE &&
      !m24_pattern_match (&no_title, title, NULL))
    self->list->title = g_steal_pointer (&title);
  return self->list->title != NULL;
}

static void
read_target_row (Reader *self, const char *plain, guint target)
{
  Entry *entries = (Entry *) self->entries->data;

  self->rules.target = target != M24_CHOSEN_TARGET ? target : self->list->choices.rules.target;
  self->has_leading_target |= self->entries->len == 0 && target != M24_CHOSEN_TARGET;
  if (!m24_pattern_match (&target_row, plain, NULL))
    return;

  for (guint i = self->entries->len; i > 0 && entries[i - 1].next_target == M24_NO_TARGET; i--)
    entries[i - 1].next_target = self->rules.target;
}

static void
read_text (Reader *self, const char *row, const char *plain, guint target)
{
  if (target != M24_NO_TARGET)
    read_target_row (self, plain, target);
  self->is_in_key |= self->entries->len > 0 && m24_pattern_match (&key_row, plain, NULL);

  if ((self->has_begun || !read_title (self, row)) && target > M24_MAX_TARGET)
    add_note (self->list, self->line, self->row_start, NULL);
}

static gboolean
read_code (Reader *self, const char *plain)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (self->list->code != NULL || self->entries->len > 0 ||
      !m24_pattern_match (&code_row, plain, &match))
    return FALSE;

  self->list->code = g_match_info_fetch (match, 1);
  return TRUE;
}

static M24Hand
get_numbers (const M24Phrase *phrase)
{
  M24Hand hand = { .n_cards = MIN (phrase->n_numbers, M24_MAX_CARDS) };

  for (guint i = 0; i < hand.n_cards; i++)
    hand.cards[i] = phrase->numbers[i];
  return hand;
}

/* An answer key lasts until a new target, or a hand of the list's size that is not in it. */
static gboolean
ends_key (const Reader *self, const M24Phrase *phrase, const char *plain)
{
  const M24Hand hand = get_numbers (phrase);

  if (phrase->kind != M24_PHRASE_NUMBERS || phrase->is_unsure || strpbrk (plain, "+/") != NULL)
    return phrase->kind == M24_PHRASE_TEXT && phrase->target <= M24_MAX_TARGET &&
           phrase->target != self->rules.target && m24_pattern_match (&target_row, plain, NULL);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const M24Hand listed = get_numbers (&g_array_index (self->entries, Entry, i).phrase);

      if (m24_hand_equal (&hand, &listed))
        return FALSE;
    }
  return phrase->n_numbers == g_array_index (self->entries, Entry, 0).phrase.n_numbers;
}

static void
read_phrases (Reader *self, const char *row, const char *plain)
{
  g_autoptr (GArray) phrases =
      m24_list_row_read (plain, &self->header, M24_MAX_SET_SIZE - self->entries->len);

  if (self->is_in_key && !ends_key (self, &g_array_index (phrases, M24Phrase, 0), plain))
    {
      add_note (self->list, self->line, self->row_start, NULL);
      return;
    }

  self->is_in_key = FALSE;
  for (guint i = 0; i < phrases->len; i++)
    {
      M24Phrase *phrase = &g_array_index (phrases, M24Phrase, i);

      if (phrase->kind == M24_PHRASE_TEXT)
        read_text (self, row, plain, phrase->target);
      else
        {
          g_array_append_vals (self->entries,
                               &(Entry){ *phrase, self->rules, self->line,
                                         g_strdup (self->row_start), M24_NO_TARGET },
                               1);
          phrase->cause = NULL;
        }
    }
}

/* Above its rules the game writes what a pupil is to do, and that is not worth a note. */
static void
drop_note_on_task (Reader *self)
{
  GArray *notes = self->list->notes;
  const M24ListNote *last =
      notes->len > 0 ? &g_array_index (notes, M24ListNote, notes->len - 1) : NULL;

  if (self->list->is_shared && last != NULL && last->cause == NULL && last->line + 1 == self->line)
    g_array_set_size (notes, notes->len - 1);
}

static void
read_row (Reader *self, const char *row)
{
  g_autofree char *numbered = g_regex_replace_literal (m24_pattern_get_regex (&chinese_numbering),
                                                       row, -1, 0, ")", 0, NULL);
  g_autofree char *plain = m24_normalize_signs (numbered != NULL ? numbered : row);

  if (m24_pattern_match (&empty_row, plain, NULL))
    return;

  if (!self->has_begun && g_str_has_prefix (g_strchug (plain), M24_LIST_TITLE_PREFIX) &&
      strstr (row, M24_LIST_TITLE_PREFIX) != NULL)
    {
      self->list->title = m24_name_clean (
          strstr (row, M24_LIST_TITLE_PREFIX) + strlen (M24_LIST_TITLE_PREFIX), M24_MAX_SET_TITLE);
      self->list->is_shared = TRUE;
    }
  else if (m24_list_header_read (&self->header, plain))
    add_note (self->list, self->line, self->row_start, NULL);
  else if (read_rules (self, plain))
    drop_note_on_task (self);
  else if (!read_code (self, plain))
    read_phrases (self, row, plain);
  self->has_begun = TRUE;
}

static M24Edge
get_edge (const M24Phrase *phrase, M24EdgeColumn column)
{
  if (phrase->kind != M24_PHRASE_NUMBERS || phrase->n_numbers <= M24_MIN_CARDS)
    return M24_EDGE_CARD;
  return column == M24_FIRST_COLUMN ? phrase->first : phrase->last;
}

static M24Rational
get_edge_number (const M24Phrase *phrase, M24EdgeColumn column)
{
  return phrase->numbers[column == M24_FIRST_COLUMN ? 0 : phrase->n_numbers - 1];
}

static gboolean
is_unusual (M24Rational number)
{
  return !m24_rational_is_whole (number) || number.numerator > M24_HIGHEST_RANK;
}

/* “2.1, 5, 5, 5” may be the second hand. */
static gint64
get_whole_part (M24Rational number)
{
  return number.numerator / number.denominator;
}

/* Whether the number at that end is unlike a card beside the others, as a target, a mark or a
 * date would be. The last of six numbers is often 25, 50, 75 or 100. */
static gboolean
stands_out (const M24Phrase *phrase, M24EdgeColumn column)
{
  const M24Rational number = get_edge_number (phrase, column);
  guint n_unusual = 0;

  for (guint i = 0; i < phrase->n_numbers; i++)
    n_unusual += is_unusual (phrase->numbers[i]);
  return is_unusual (number) && n_unusual == 1 &&
         !(phrase->n_numbers == M24_MAX_CARDS && m24_rational_is_whole (number) &&
           number.numerator % 25 == 0 && number.numerator <= 100);
}

/* What the numbers at one end of the hands look like. */
typedef struct
{
  guint line; /* of the first */
  M24Rational first;
  guint count;
  guint n_counting_on;
  guint n_same; /* as the first */
  guint n_standing_out;
  guint n_long; /* of more than four numbers */
  guint n_too_long;
} Column;

static Column
measure_column (const GArray *entries, M24EdgeColumn end, M24Edge edge)
{
  Column column = { .first = { 0, 1 } };
  gint64 previous = 0;

  for (const Entry *entry = (Entry *) entries->data; entry < (Entry *) entries->data + entries->len;
       entry++)
    if (get_edge (&entry->phrase, end) == edge)
      {
        const M24Rational number = get_edge_number (&entry->phrase, end);

        if (column.count++ == 0)
          column = (Column){ .line = entry->line, .first = number, .count = 1 };
        else
          column.n_counting_on += number.numerator > 0 && get_whole_part (number) == previous + 1;
        column.n_same += m24_rational_equal (number, column.first);
        column.n_standing_out += stands_out (&entry->phrase, end);
        column.n_long += entry->phrase.n_numbers > M24_CLASSIC_CARDS;
        column.n_too_long += entry->phrase.n_numbers > M24_MAX_CARDS;
        previous = get_whole_part (number);
      }
  return column;
}

/* Four numbers are most likely four cards, so they need more to put them in doubt. */
static gboolean
may_be_numbering (const Column *column)
{
  if (column->n_long * 2 > column->count)
    return column->n_counting_on * 2 >= column->count &&
           (get_whole_part (column->first) == 1 || column->count > 2);
  return get_whole_part (column->first) == 1 && column->count > 2 &&
         column->n_counting_on == column->count - 1;
}

static gboolean
may_be_targets (const Column *column, M24EdgeColumn end)
{
  const gboolean is_constant =
      column->n_same == column->count && m24_rational_is_natural (column->first);

  if (column->n_long * 2 > column->count)
    return column->n_standing_out * 2 > column->count ||
           (end == M24_LAST_COLUMN &&
            (column->n_too_long * 2 > column->count || (is_constant && column->count > 2)));
  return is_constant && column->count > 2 && is_unusual (column->first);
}

static void
use_column (Reader *self, M24EdgeColumn end, M24Edge edge, M24ColumnUse use)
{
  for (guint i = 0; i < self->entries->len && use != M24_COLUMN_CARDS; i++)
    {
      M24Phrase *phrase = &g_array_index (self->entries, Entry, i).phrase;

      if (get_edge (phrase, end) != edge || (use == M24_COLUMN_UNDECIDED && edge == M24_EDGE_BARE))
        continue;

      if (use == M24_COLUMN_TARGETS && phrase->target == M24_NO_TARGET)
        {
          const M24Rational number = get_edge_number (phrase, end);

          phrase->target =
              m24_rational_is_natural (number) ? (guint) number.numerator : M24_MAX_TARGET + 1;
          phrase->last = phrase->last == M24_EDGE_BARE ? M24_EDGE_CARD : phrase->last;
        }
      phrase->n_numbers--;
      if (end == M24_FIRST_COLUMN)
        memmove (phrase->numbers, phrase->numbers + 1, phrase->n_numbers * sizeof *phrase->numbers);
    }
}

static void
settle_column (Reader *self, M24EdgeColumn end)
{
  const Column apart = measure_column (self->entries, end, M24_EDGE_APART);
  const Column bare = measure_column (self->entries, end, M24_EDGE_BARE);
  const M24ColumnUse choice = self->list->choices.columns[end];

  /* Beside a whole hand, counting is numbering, and the list's own target changes nothing. */
  if (end == M24_FIRST_COLUMN
          ? apart.n_counting_on * 2 >= apart.count ||
                (apart.count == 1 && apart.first.numerator == 1)
          : apart.n_same == apart.count && m24_rules_is_target (self->rules, apart.first))
    use_column (self, end, M24_EDGE_APART, M24_COLUMN_NUMBERING);
  else if (apart.count > 0)
    {
      self->list->doubts[end] = apart.line;
      use_column (self, end, M24_EDGE_APART, choice);
    }

  if ((end == M24_FIRST_COLUMN && may_be_numbering (&bare)) || may_be_targets (&bare, end))
    {
      self->list->doubts[end] = bare.line;
      use_column (self, end, M24_EDGE_BARE, choice);
    }
}

static gboolean
is_undecided (const M24HandList *self, M24EdgeColumn column)
{
  return self->doubts[column] != 0 && self->choices.columns[column] == M24_COLUMN_UNDECIDED;
}

static void
add_hand (M24HandList *self, const Entry *entry)
{
  const M24Phrase *phrase = &entry->phrase;
  g_autoptr (GString) cards = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  M24ListedHand listed = { .rules = entry->rules };

  for (guint i = 0; i < phrase->n_numbers; i++)
    m24_rational_append (phrase->numbers[i], M24_NOTATION_ASCII, g_string_append_c (cards, ' '));
  if (phrase->target != M24_NO_TARGET)
    listed.rules.target = phrase->target;

  if (phrase->kind == M24_PHRASE_UNREADABLE)
    add_note (self, entry->line, entry->text, phrase->cause);
  else if (listed.rules.target > M24_MAX_TARGET)
    add_note (self, entry->line, entry->text,
              _ ("The target must be a whole number from 0 to 9999."));
  else if (m24_typed_parse_cards (cards->str, FALSE, &listed.hand, &error) &&
           !m24_hand_needs_no_merge (&listed.hand, listed.rules))
    g_array_append_val (self->hands, listed);
  else if (!is_undecided (self, M24_FIRST_COLUMN) && !is_undecided (self, M24_LAST_COLUMN))
    add_note (self, entry->line, entry->text,
              error != NULL
                  ? error->message
                  : _ ("The target is one of the cards, and the others may be left unused."));
}

/* Targets come after their hands in a list that ends with one, and does not begin with one. */
static void
settle_targets (Reader *self)
{
  Entry *entries = (Entry *) self->entries->data;
  const guint n_entries = self->entries->len;

  for (guint i = 0; i < n_entries && !self->has_leading_target &&
                    entries[n_entries - 1].next_target != M24_NO_TARGET;
       i++)
    entries[i].rules.target = entries[i].next_target;
}

/* A few numbers among words are a hand only if the list's plain hands are of that size. */
static void
settle_unsure (Reader *self)
{
  guint sizes = 0;

  for (guint i = 0; i < self->entries->len; i++)
    {
      const M24Phrase *phrase = &g_array_index (self->entries, Entry, i).phrase;

      if (phrase->kind == M24_PHRASE_NUMBERS && !phrase->is_unsure)
        sizes |= 1U << phrase->n_numbers;
    }

  for (guint i = self->entries->len; i-- > 0 && sizes != 0;)
    {
      Entry *entry = &g_array_index (self->entries, Entry, i);

      if (entry->phrase.kind != M24_PHRASE_NUMBERS || (sizes & 1U << entry->phrase.n_numbers))
        continue;

      add_note (self->list, entry->line, entry->text,
                entry->phrase.is_item ? _ ("The cards could not be told from the rest.") : NULL);
      g_array_remove_index (self->entries, i);
    }
}

/* What is no hand may be a code in small letters, in two halves, or with a character missing. */
static void
read_lone_code (Reader *self, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (self->list->code != NULL || !m24_pattern_match (&lone_code, text, &match) ||
      (self->entries->len > 0 &&
       g_array_index (self->entries, Entry, 0).phrase.kind == M24_PHRASE_NUMBERS))
    return;

  self->list->code = g_match_info_expand_references (match, "\\1\\2", NULL);
  g_clear_pointer (&self->list->title, g_free);
  g_array_set_size (self->entries, 0);
}

static int
compare_notes (gconstpointer a, gconstpointer b)
{
  return (int) ((const M24ListNote *) a)->line - (int) ((const M24ListNote *) b)->line;
}

M24HandList *
m24_hand_list_read (const char *text, M24ListChoices choices, GError **error)
{
  g_autoptr (M24HandList) self = g_new0 (M24HandList, 1);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Reader reader = { self, entries, .rules = choices.rules };
  const char *whole;

  self->choices = choices;
  self->hands = g_array_new (FALSE, FALSE, sizeof (M24ListedHand));
  self->notes = g_array_new (FALSE, FALSE, sizeof (M24ListNote));
  g_array_set_clear_func (self->notes, clear_note);
  g_array_set_clear_func (entries, clear_entry);
  if (!m24_list_check_size (strlen (text), error))
    return NULL;

  whole = text = m24_cells_skip_mark (text);
  for (guint next = 1;
       *text != '\0' && entries->len <= M24_MAX_SET_SIZE && self->notes->len <= MAX_NOTES;)
    {
      const guint line = next;
      g_autofree char *row = m24_cells_take_row (&text, &next);
      g_autofree char *start = shorten (row);

      reader.line = line;
      reader.row_start = start;
      read_row (&reader, row);
    }
  m24_list_header_clear (&reader.header);

  if (entries->len > M24_MAX_SET_SIZE)
    {
      m24_typed_set_unreadable (error, "%s", _ ("That is too many: a set has up to 2,000 hands."));
      return NULL;
    }

  if (self->notes->len > MAX_NOTES)
    {
      m24_typed_set_unreadable (error, "%s",
                                _ ("That is too long: over 5,000 of its lines are not hands."));
      return NULL;
    }

  read_lone_code (&reader, whole);

  settle_unsure (&reader);
  settle_targets (&reader);
  settle_column (&reader, M24_FIRST_COLUMN);
  settle_column (&reader, M24_LAST_COLUMN);
  for (guint i = 0; i < entries->len; i++)
    add_hand (self, &g_array_index (entries, Entry, i));
  g_array_sort (self->notes, compare_notes);
  return g_steal_pointer (&self);
}

void
m24_hand_list_free (M24HandList *self)
{
  g_array_unref (self->hands);
  g_array_unref (self->notes);
  g_free (self->title);
  g_free (self->code);
  g_free (self);
}

void
m24_hand_list_name_after_file (M24HandList *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  const char *suffix = strrchr (name, '.');

  if (self->title == NULL && self->code == NULL && suffix != NULL)
    self->title = g_strndup (name, (gsize) (suffix - name));
}

char *
m24_list_note_to_string (const M24ListNote *note)
{
  if (note->cause == NULL)
    /* Translators: a line's number, and how it begins. */
    return g_strdup_printf (_ ("Line %u, “%s”, is not a hand, and was passed over."), note->line,
                            note->text);

  /* Translators: a line's number, how it begins, and a sentence on why it cannot be read. */
  return g_strdup_printf (_ ("Line %u, “%s”: %s"), note->line, note->text, note->cause);
}

gboolean
m24_hand_list_check (const M24HandList *self, GError **error)
{
  for (guint i = 0; i < self->notes->len; i++)
    if (g_array_index (self->notes, M24ListNote, i).cause != NULL)
      {
        g_autofree char *text =
            m24_list_note_to_string (&g_array_index (self->notes, M24ListNote, i));

        return m24_typed_set_unreadable (error, "%s", text);
      }

  if (is_undecided (self, M24_FIRST_COLUMN))
    return m24_typed_set_unreadable (
        error,
        _ ("Line %u: the first column may be numbering, targets or cards. Give the columns headings, such as “No.”, “Card 1” and “Target”."),
        self->doubts[M24_FIRST_COLUMN]);
  if (is_undecided (self, M24_LAST_COLUMN))
    return m24_typed_set_unreadable (
        error,
        _ ("Line %u: the last column may be targets. Give the columns headings, such as “Card 1” and “Target”, or put “=” before each target."),
        self->doubts[M24_LAST_COLUMN]);

  return self->hands->len > 0 || self->code != NULL ||
         m24_typed_set_unreadable (
             error, "%s", _ ("No hand was found. Write one on each line, as in “3 3 8 8”."));
}
