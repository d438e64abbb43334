/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/parse/list-row.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/parse/cells.h"
#include "core/parse/typed-input.h"

#define MAX_COLUMNS 200
#define MAX_CELL_BYTES 200

typedef enum
{
  ROLE_HAND,
  ROLE_CARD,
  ROLE_SOME_CARDS,
  ROLE_TARGET,
  ROLE_MAYBE_TARGET,
  ROLE_OTHER,
  ROLE_MAYBE_CARDS, /* where no column is known to hold them */
  ROLE_UNKNOWN,     /* the same, but such a heading does not make its row a header */
} Role;

#define HEADING(words)                                                                             \
  {                                                                                                \
    .pattern = "^ [*\\s]* (?:" words ") (?: \\s* \\(.*\\) )? [.:*\\s]* $"                          \
  }

/* A dot stands for a letter with an accent, which a file that is not UTF-8 has lost. */
static M24Pattern heading_patterns[ROLE_UNKNOWN] = {
  HEADING ("(?:the\\s)? (?: hands? | cards | numbers | digits | karten | zahlen | blatt | cartas"
           "  | n.meros | mano | cartes | 手?牌 | 数字 ) (?: \\s (?: given | to \\s use ))?"
           "| (?: given | four | your | playing ) \\s (?: cards | numbers )"),
  HEADING ("[a-f] | (?: \\w+ \\s )? (?: card | karte | carta | carte )"
           "| (?: first | second | third | fourth | fifth | sixth | \\d(?:st|nd|rd|th) )"
           "  (?: \\s number )?"
           "| (?: cards? | karte | carta | carte | number | num | digit | value | zahl | n.mero"
           "    | [cn] | 牌 | 数字? ) (?: [\\s_\\#-]* \\d | [\\s_] [a-f] )"),
  HEADING ("(?: large | big | small ) (?: s | \\s numbers )?"),
  HEADING ("(?: (?: the | to | n.mero ) \\s )? (?: make | " M24_TARGET_WORDS
           ") (?: s | 数 | [\\s_] \\w+ )?"),
  HEADING ("total | result | sum | equals | ergebnis | resultado | 结果"),
  HEADING (
      "\\# | n[or°º\\x{fffd}] | id | index | rank | number | nummer | n.mero | 序号 | name | date"
      "| datum | class | klasse | clase | period | teacher | grade"
      "| notes? | comments? | level | difficulty | points | score | time | answers?"
      "| solutions? | l.sung | soluci.n | 答案"),
  HEADING ("puzzles? | problems? | questions? | aufgaben? | problema | 题目"),
};

/* Words or a label such as “Q1”, but not a mistyped card. */
static M24Pattern note = { .pattern = "\\pL{3} | \\p{Lo} | ^ (?: ok | no | [q\\#] \\d+ ) $" };
static M24Pattern card_among_words = { .pattern =
                                           ": \\s* " M24_CARD_PATTERN " $ | ^ " M24_CARD_PATTERN
                                           " \\s++ (?! \\pL+ $ )" };
static M24Pattern cards_in_a_row = { .pattern = M24_CARD_PATTERN
                                     " (?: [^\\pL\\d]++ " M24_CARD_PATTERN " ){2} | \\d{4}" };
static M24Pattern lone_card = { .pattern = "^" M24_CARD_PATTERN "$" };

/* “1,5” and “1 1/2”, which are two cards unless they are among single ones */
static M24Pattern parted_number = {
  .pattern = "^ -? \\d+ (?: , \\d+ | [ ] (?: \\d+/\\d+ | [¼-¾⅐-⅞] )) $"
};

/* As an accountant's format writes −8 */
static M24Pattern bracketed_number = { .pattern = "^ \\( [\\d.,]+ \\) $" };

/* The gap before the next of several hands on a line. */
static M24Pattern gap = {
  .pattern = "(?<=[\\w.,;]) [ ]++ (?= (?: \\(? (?: [a-z] | \\d+ ) \\) | \\d+ \\. [ ] | [②-⑳] )"
             "                       [ ]* (?:" M24_CARD_PATTERN "[ ,]+ ){2}" M24_CARD_PATTERN " )"
             "| (?<= \\b\\d{4} ) [ ] (?= \\d{4} \\b )"
};
static M24Pattern group = { .pattern =
                                "^ \\s* (?= .* \\d | [ajqk\\W]+ $ ) (?! .* \\pL{2} )"
                                "-? [^-+*×x·/÷:\\s,;]++ (?: /\\d++ )?+"
                                "(?: [\\s,;]++ [^+*×x·/÷:\\s,;]++ (?: /\\d++ )?+ )+ \\s* $" };

static gboolean
holds_cards (Role role)
{
  return role <= ROLE_SOME_CARDS;
}

static Role
find_role (const char *heading)
{
  Role role = strlen (heading) < MAX_CELL_BYTES ? ROLE_HAND : ROLE_UNKNOWN;

  while (role < ROLE_UNKNOWN && !m24_pattern_match (&heading_patterns[role], heading, NULL))
    role++;
  return role;
}

/* Headings may number the cards, as in “1, 2, 3, 4, Target”. Any other number makes the row data.
 */
static gboolean
read_roles (GStrv cells, gboolean may_be_prose, GByteArray *roles)
{
  guint counts[ROLE_UNKNOWN + 1] = { 0 };
  guint n_numbered = 0;
  guint n_headings = 0;

  for (guint i = 0; cells[i] != NULL; i++)
    {
      guint number;
      const gboolean is_number = m24_phrase_read_number (cells[i], &number);
      guint8 role = ROLE_CARD;

      if (is_number && number != ++n_numbered)
        return FALSE;

      /* A heading may span the empty cells after it. */
      if (*cells[i] == '\0')
        role = i > 0 && holds_cards (roles->data[i - 1]) ? roles->data[i - 1] : ROLE_OTHER;
      else if (!is_number)
        role = find_role (cells[i]);

      if (role == ROLE_UNKNOWN && m24_pattern_match (&cards_in_a_row, cells[i], NULL))
        return FALSE;

      /* “Number, Number”, and a slip of the pen between two cards */
      if (i > 0 && g_ascii_strcasecmp (cells[i], "number") == 0 &&
          g_str_equal (cells[i], cells[i - 1]))
        role = roles->data[i - 1] = ROLE_CARD;
      if (i > 1 && role == ROLE_CARD && roles->data[i - 2] == ROLE_CARD &&
          roles->data[i - 1] == ROLE_UNKNOWN && strpbrk (cells[i - 1], "0123456789") != NULL &&
          strlen (cells[i - 1]) == strlen (cells[i]))
        roles->data[i - 1] = ROLE_CARD;

      /* Before the cards, “Hand” heads the numbering. */
      if (i > 0 && *cells[i] != '\0' && holds_cards (role) && roles->data[i - 1] == ROLE_HAND &&
          !g_str_equal (cells[i], cells[i - 1]))
        roles->data[i - 1] = ROLE_OTHER;

      g_byte_array_append (roles, &role, 1);
      n_headings += *cells[i] != '\0';
      counts[role] += *cells[i] != '\0' && !is_number && g_ascii_strcasecmp (cells[i], "a") != 0;
    }

  if (n_headings < 2 || (n_numbered > 0 && counts[ROLE_TARGET] == 0) ||
      (may_be_prose && counts[ROLE_UNKNOWN] * 2 >= n_headings))
    return FALSE;
  return counts[ROLE_HAND] + counts[ROLE_CARD] + counts[ROLE_SOME_CARDS] + counts[ROLE_TARGET] +
                 counts[ROLE_MAYBE_CARDS] >
             0 ||
         (counts[ROLE_UNKNOWN] > 1 && counts[ROLE_OTHER] > 0);
}

gboolean
m24_list_header_read (M24ListHeader *self, const char *row)
{
  const char separator = m24_cells_find_separator (row);
  g_auto (GStrv) cells = m24_cells_split (row, separator);
  g_autoptr (GByteArray) roles = g_byte_array_new ();
  gboolean has_cards = FALSE;
  gboolean has_own_cards = FALSE; /* beside which “Large” is only a count */

  if (g_strv_length (cells) > MAX_COLUMNS ||
      !read_roles (cells, separator == ' ' || strstr (row, ", ") != NULL, roles))
    return FALSE;

  for (guint i = 0; i < roles->len; i++)
    {
      has_cards |= holds_cards (roles->data[i]);
      has_own_cards |= roles->data[i] < ROLE_SOME_CARDS;
    }
  for (guint i = 0; i < roles->len; i++)
    if (roles->data[i] >= ROLE_MAYBE_CARDS)
      roles->data[i] = has_cards ? ROLE_OTHER : ROLE_MAYBE_CARDS;
    else if (roles->data[i] == ROLE_SOME_CARDS && has_own_cards)
      roles->data[i] = ROLE_OTHER;

  m24_list_header_clear (self);
  *self = (M24ListHeader){ separator, g_steal_pointer (&cells), g_steal_pointer (&roles) };
  return TRUE;
}

void
m24_list_header_clear (M24ListHeader *self)
{
  g_clear_pointer (&self->headings, g_strfreev);
  g_clear_pointer (&self->roles, g_byte_array_unref);
}

static Role
get_role (const M24ListHeader *header, guint column)
{
  const Role last = header != NULL ? header->roles->data[header->roles->len - 1] : ROLE_UNKNOWN;

  if (header != NULL && column < header->roles->len)
    return header->roles->data[column];
  return header == NULL || holds_cards (last) ? last : ROLE_OTHER;
}

static gboolean
may_hold_cards (Role role)
{
  return holds_cards (role) || role >= ROLE_MAYBE_CARDS;
}

static gboolean
is_bare (const char *cell, guint *number)
{
  return strchr (cell, ',') == NULL && m24_phrase_read_number (cell, number);
}

static M24Phrase *
get_last (GArray *phrases)
{
  return phrases->len > 0 ? &g_array_index (phrases, M24Phrase, phrases->len - 1) : NULL;
}

static void
set_target (M24Phrase *phrase, guint target)
{
  if (phrase->target != M24_NO_TARGET || target == M24_NO_TARGET)
    return;

  phrase->target = target;
  if (phrase->last == M24_EDGE_APART)
    phrase->n_numbers--;
  phrase->last = M24_EDGE_CARD;
}

static void
read_target_cell (M24Phrase *phrase, const char *cell)
{
  g_autofree char *bare = g_strstrip (g_strdelimit (g_strdup (cell), "=*`", ' '));
  guint target = M24_NO_TARGET;

  if (*cell == '\0' || m24_phrase_read_number (bare, &target))
    set_target (phrase, target);
  else if (phrase->kind == M24_PHRASE_NUMBERS)
    m24_phrase_fail_on_target (phrase, cell);
}

/* Whether a cell holds a whole hand, or was meant to. */
static gboolean
is_whole_hand (const char *cell, const M24Phrase *phrase, guint n_bare, Role role, char separator)
{
  if (role == ROLE_SOME_CARDS || (n_bare > 1 && m24_pattern_match (&parted_number, cell, NULL)))
    return FALSE;
  if (phrase->kind == M24_PHRASE_UNREADABLE)
    return n_bare < 2 && strpbrk (cell, " ,") != NULL && strlen (cell) > M24_CLASSIC_CARDS;
  if (phrase->kind == M24_PHRASE_TEXT || holds_cards (role))
    return phrase->kind == M24_PHRASE_NUMBERS && phrase->n_numbers >= M24_MIN_CARDS;

  /* Two numbers may be a slip among single cards, or the end of “3, 4 and 5”. */
  return !phrase->is_unsure && phrase->n_numbers >= (n_bare > 0 || separator == ',' ? 3 : 2);
}

/* Gives the hands in the cells their targets, which come from the cells that follow them or, where
 * one comes first, from those before. */
static void
add_neighbours (GStrv cells, const M24ListHeader *header, const GArray *columns, GArray *hands)
{
  gboolean targets_come_first = FALSE;
  guint n_before = 0;
  guint number;

  for (guint i = 0; cells[i] != NULL; i++)
    {
      const Role role = get_role (header, i);
      M24Phrase *hand;

      if (n_before < columns->len && g_array_index (columns, guint, n_before) == i)
        {
          n_before++;
          continue;
        }

      targets_come_first |= role == ROLE_TARGET && n_before == 0;
      hand = &g_array_index (hands, M24Phrase,
                             targets_come_first ? MIN (n_before, hands->len - 1)
                                                : MAX (n_before, 1) - 1);
      if (role == ROLE_TARGET ||
          (role == ROLE_UNKNOWN && i > 0 &&
           (g_str_equal (cells[i - 1], "=") || find_role (cells[i - 1]) == ROLE_TARGET)))
        read_target_cell (hand, cells[i]);
      else if (role != ROLE_UNKNOWN && role != ROLE_MAYBE_TARGET)
        continue;
      else if (!is_bare (cells[i], &number))
        set_target (hand, m24_phrase_read_target (cells[i]));
      else if (n_before == 0 && role == ROLE_UNKNOWN && hand->first != M24_EDGE_APART)
        m24_phrase_add_apart (hand, number, TRUE);
      else if (hand->first == M24_EDGE_APART && n_before < columns->len && n_before > 0 &&
               g_array_index (columns, guint, n_before) == i + 1)
        m24_phrase_add_apart (&g_array_index (hands, M24Phrase, n_before), number, TRUE);
      else if (n_before > 0 && hand->target == M24_NO_TARGET && hand->last != M24_EDGE_APART)
        m24_phrase_add_apart (hand, number, FALSE);
    }

  /* One column of targets serves every hand of the row. */
  for (guint i = 1; i < hands->len && targets_come_first; i++)
    set_target (&g_array_index (hands, M24Phrase, i),
                g_array_index (hands, M24Phrase, i - 1).target);
}

static void
add_hand_cell (GArray *hands, GArray *columns, guint column, M24Phrase hand)
{
  hand.first = hand.first == M24_EDGE_APART ? M24_EDGE_APART : M24_EDGE_CARD;
  hand.last = hand.last == M24_EDGE_APART ? M24_EDGE_APART : M24_EDGE_CARD;
  g_array_append_val (hands, hand);
  g_array_append_val (columns, column);
}

static gboolean
read_hand_cells (GStrv cells, char separator, const M24ListHeader *header, guint max, GArray *hands)
{
  g_autoptr (GArray) columns = g_array_new (FALSE, FALSE, sizeof (guint));
  guint n_bare = 0;
  guint number;

  for (guint i = 0; cells[i] != NULL; i++)
    n_bare += may_hold_cards (get_role (header, i)) &&
              (is_bare (cells[i], &number)
                   ? strlen (cells[i]) != M24_CLASSIC_CARDS
                   : strlen (cells[i]) == 1 || m24_pattern_match (&lone_card, cells[i], NULL));

  for (guint i = 0; cells[i] != NULL && hands->len <= max; i++)
    if (may_hold_cards (get_role (header, i)) && *cells[i] != '\0' && !is_bare (cells[i], &number))
      {
        M24Phrase hand = m24_phrase_read (cells[i]);

        if (is_whole_hand (cells[i], &hand, n_bare, get_role (header, i), separator))
          add_hand_cell (hands, columns, i, hand);
        else
          m24_phrase_clear (&hand);
      }

  /* “3388” */
  for (guint i = 0, n = hands->len; n == 0 && n_bare < 3 && cells[i] != NULL && hands->len <= max;
       i++)
    if (may_hold_cards (get_role (header, i)) && strlen (cells[i]) == M24_CLASSIC_CARDS &&
        strspn (cells[i], "0123456789") == M24_CLASSIC_CARDS)
      add_hand_cell (hands, columns, i, m24_phrase_read (cells[i]));

  if (hands->len > 0)
    add_neighbours (cells, header, columns, hands);
  return hands->len > 0;
}

static void
append_cell (GString *cards, const char *cell)
{
  const gsize start = cards->len;
  M24Rational value;

  if (!m24_pattern_match (&parted_number, cell, NULL))
    g_string_append (cards, cell);
  else if (m24_typed_read_lone_number (cell, &value) && m24_rational_is_card (value))
    m24_rational_append (value, M24_NOTATION_ASCII, cards);
  else
    g_strdelimit (g_string_append (cards, cell)->str + start, ",", '.');
  g_string_append_c (cards, ' ');
}

/* For a row with a card in each cell. */
static void
read_card_cells (GStrv cells, const M24ListHeader *header, GArray *hands)
{
  g_autoptr (GString) cards = g_string_new (NULL);
  guint target = M24_NO_TARGET;
  gboolean is_sure = FALSE;
  guint n_filled = 0;
  guint number;
  M24Phrase hand;

  for (guint i = 0; cells[i] != NULL; i++)
    {
      const Role role = get_role (header, i);
      const gboolean is_note = role >= ROLE_MAYBE_CARDS && !is_bare (cells[i], &number) &&
                               m24_pattern_match (&note, cells[i], NULL) &&
                               !m24_pattern_match (&card_among_words, cells[i], NULL);
      g_auto (M24Phrase) words = is_note ? m24_phrase_read (cells[i]) : (M24Phrase){ 0 };

      n_filled += *cells[i] != '\0';
      is_sure |= holds_cards (role) && *cells[i] != '\0';
      if (is_note && words.target <= M24_MAX_TARGET)
        target = words.target;

      /* “Target” may come before its number, and “Queen” is a card. */
      if (may_hold_cards (role) && (!is_note || find_role (cells[i]) == ROLE_TARGET ||
                                    (words.n_numbers == 1 && strchr (cells[i], ' ') == NULL &&
                                     strpbrk (cells[i], "0123456789") == NULL)))
        append_cell (cards, cells[i]);
    }

  hand = m24_phrase_read (cards->str);
  set_target (&hand, target);
  if (is_sure && n_filled > 1 && (hand.kind == M24_PHRASE_TEXT || hand.is_unsure) &&
      strpbrk (cards->str, "0123456789") != NULL)
    m24_phrase_fail (&hand, g_strdup (_ ("The cards could not be told from the rest.")));
  if (is_sure)
    hand.first = hand.last = M24_EDGE_CARD;

  for (guint i = 0; cells[i] != NULL; i++)
    if ((get_role (header, i) == ROLE_CARD || (header == NULL && i > 0 && cells[i + 1] != NULL)) &&
        m24_pattern_match (&bracketed_number, cells[i], NULL))
      m24_phrase_fail (
          &hand,
          g_strdup (_ (
              "A number in brackets may be negative. Write it with a minus, or without the brackets.")));

  for (guint i = 0; header != NULL && cells[i] != NULL; i++)
    if (get_role (header, i) == ROLE_TARGET)
      read_target_cell (&hand, cells[i]);
  for (guint i = 0; hand.target == M24_NO_TARGET && hand.last != M24_EDGE_APART && cells[i] != NULL;
       i++)
    if (get_role (header, i) == ROLE_MAYBE_TARGET && is_bare (cells[i], &number))
      m24_phrase_add_apart (&hand, number, FALSE);
  g_array_append_val (hands, hand);
}

/* The next bracket that holds cards and no other bracket, or NULL. */
static const char *
find_group (const char *text, const char **end)
{
  for (; (text = strpbrk (text, "([{")) != NULL; text++)
    {
      const gsize length = strcspn (text + 1, "()[]{}");
      g_autofree char *inside = g_strndup (text + 1, MIN (length, MAX_CELL_BYTES));

      *end = text + 1 + length;
      if (**end != '\0' && strchr (")]}", **end) != NULL &&
          m24_pattern_match (&group, inside, NULL))
        return text;
    }
  return NULL;
}

/* Targets follow their groups, unless one comes before the first. */
static gboolean
read_groups (const char *row, guint max, GArray *hands)
{
  gboolean targets_come_first = FALSE;
  guint target = M24_NO_TARGET;
  const char *end = NULL;

  if (find_group (row, &end) == NULL || find_group (end, &end) == NULL)
    return FALSE;

  for (const char *start = row; start != NULL && hands->len <= max; row = end + 1)
    {
      g_autofree char *between = NULL;
      g_autofree char *inside = NULL;
      M24Phrase hand;
      guint named;

      start = find_group (row, &end);
      between = g_strndup (row, start != NULL ? (gsize) (start - row) : strlen (row));
      named = m24_phrase_read_target (between);
      targets_come_first |= hands->len == 0 && named != M24_NO_TARGET;
      if (targets_come_first && named != M24_NO_TARGET)
        target = named;
      else if (hands->len > 0)
        set_target (get_last (hands), named);

      /* Cards outside the brackets are a hand too, and so is a group with a slip in it. */
      hand = m24_phrase_read (between);
      hand.is_item |= strpbrk (between, "([{") != NULL;
      if (strpbrk (between, "([{") != NULL
              ? hand.kind != M24_PHRASE_TEXT
              : hand.kind == M24_PHRASE_NUMBERS && hand.n_numbers > 2 && !hand.is_unsure)
        g_array_append_val (hands, hand);
      else
        m24_phrase_clear (&hand);

      if (start == NULL)
        break;
      inside = g_strndup (start + 1, (gsize) (end - start - 1));
      hand = m24_phrase_read (inside);
      hand.first = hand.last = M24_EDGE_CARD;
      set_target (&hand, target);
      g_array_append_val (hands, hand);
    }
  return TRUE;
}

/* Commas and spaces part the cards of a sentence too, and a comma the digits of “= 1,250”. */
static gboolean
is_sentence (const char *row, char separator, GStrv cells, const M24Phrase *whole)
{
  if (separator != ',')
    return separator == ' ' && whole->kind != M24_PHRASE_UNREADABLE;
  return (whole->target >= 1000 && whole->target <= M24_MAX_TARGET) ||
         (whole->kind == M24_PHRASE_NUMBERS && whole->n_numbers == g_strv_length (cells) &&
          strstr (row, ", ") != NULL);
}

static gboolean
has_parted_number (GStrv cells)
{
  while (*cells != NULL && !m24_pattern_match (&parted_number, *cells, NULL))
    cells++;
  return *cells != NULL;
}

static void
read_unheaded (const char *row, guint max, GArray *hands)
{
  const char separator = m24_cells_find_separator (row);
  g_auto (GStrv) cells = m24_cells_split (row, separator);
  g_auto (M24Phrase) whole = m24_phrase_read (row);
  if (!is_sentence (row, separator, cells, &whole) && cells[1] != NULL &&
      read_hand_cells (cells, separator, NULL, max, hands))
    return;

  if (separator != ' ' && (separator != ',' || has_parted_number (cells)) &&
      whole.kind != M24_PHRASE_TEXT)
    read_card_cells (cells, NULL, hands);
  else
    {
      g_array_append_val (hands, whole);
      whole.cause = NULL;
    }
}

/* A row with a cell under no heading is not of that table, unless the cards run on there. */
static gboolean
is_under (const M24ListHeader *header, GStrv cells)
{
  gboolean has_cards = FALSE;
  gboolean has_stray = FALSE;

  for (guint i = 0; i < header->roles->len; i++)
    has_cards |= holds_cards (header->roles->data[i]);
  for (guint i = 1; cells[i] != NULL; i++)
    has_stray |= *cells[i] != '\0' && (i >= header->roles->len || *header->headings[i] == '\0');
  return cells[1] != NULL && (has_cards || !has_stray);
}

GArray *
m24_list_row_read (const char *row, const M24ListHeader *header, guint max)
{
  g_auto (GStrv) headed = header->roles != NULL ? m24_cells_split (row, header->separator) : NULL;
  GArray *hands = g_array_new (FALSE, FALSE, sizeof (M24Phrase));

  g_array_set_clear_func (hands, (GDestroyNotify) m24_phrase_clear);
  if (headed != NULL && is_under (header, headed))
    {
      if (!read_hand_cells (headed, header->separator, header, max, hands))
        read_card_cells (headed, header, hands);
      return hands;
    }

  if (!read_groups (row, max, hands))
    {
      g_autofree char *parted =
          g_regex_replace_literal (m24_pattern_get_regex (&gap), row, -1, 0, "\t", 0, NULL);

      read_unheaded (parted != NULL ? parted : row, max, hands);
    }
  return hands;
}
