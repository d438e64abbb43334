/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/classroom/class-board.h"

#include <glib/gi18n.h>

#include "core/grade/hint.h"
#include "core/parse/typed-input.h"
#include "core/solve/answer-equality.h"
#include "core/solve/solver.h"
#include "model/base/background.h"

typedef struct
{
  M24Deal deal;
  GPtrArray *answers;
  gboolean has_more; /* than could be listed */
} Analysis;

struct _M24ClassBoard
{
  GObject parent_instance;

  M24HandSet *set;
  guint index;
  GCancellable *cancellable;
  GPtrArray *answers; /* NULL until they are known */
  gboolean has_more;
  GHashTable *boards; /* by the index of the hand */
  GArray *board;
};

static guint solved_signal;
static guint changed_signal;

G_DEFINE_FINAL_TYPE (M24ClassBoard, m24_class_board, G_TYPE_OBJECT)

static void
analysis_free (gpointer data)
{
  g_clear_pointer (&((Analysis *) data)->answers, g_ptr_array_unref);
  g_free (data);
}

static void
analyze (gpointer job, const M24CancelFlag *cancel)
{
  Analysis *analysis = job;
  const M24Deal *deal = &analysis->deal;

  analysis->answers = m24_solver_find_answers (&deal->hand, deal->rules, cancel, NULL);
  analysis->has_more = analysis->answers == NULL;
  if (analysis->has_more && !m24_cancel_flag_is_set (cancel))
    {
      M24Expr *way = m24_hint_find_way_for_hand (&deal->hand, deal->rules, cancel);

      analysis->answers = g_ptr_array_new_with_free_func ((GDestroyNotify) m24_expr_unref);
      if (way != NULL)
        g_ptr_array_add (analysis->answers, way);
    }
}

static void
on_analyzed (M24ClassBoard *self, Analysis *analysis)
{
  self->answers = g_steal_pointer (&analysis->answers);
  self->has_more = analysis->has_more;
  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, solved_signal, 0);
}

static void
clear_line (gpointer line)
{
  g_clear_pointer (&((M24BoardLine *) line)->way, m24_expr_unref);
}

static void
deal (M24ClassBoard *self)
{
  const Analysis analysis = { .deal = *m24_class_board_get_deal (self) };

  self->board = g_hash_table_lookup (self->boards, GUINT_TO_POINTER (self->index));
  if (self->board == NULL)
    {
      self->board = g_array_new (FALSE, FALSE, sizeof (M24BoardLine));
      g_array_set_clear_func (self->board, clear_line);
      g_hash_table_insert (self->boards, GUINT_TO_POINTER (self->index), self->board);
    }

  g_clear_pointer (&self->answers, g_ptr_array_unref);
  m24_background_run (&self->cancellable, analyze, g_memdup2 (&analysis, sizeof analysis),
                      analysis_free, (M24DoneFunc) on_analyzed, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
m24_class_board_finalize (GObject *object)
{
  m24_background_cancel (&M24_CLASS_BOARD (object)->cancellable);
  g_clear_pointer (&M24_CLASS_BOARD (object)->answers, g_ptr_array_unref);
  g_hash_table_unref (M24_CLASS_BOARD (object)->boards);
  m24_hand_set_unref (M24_CLASS_BOARD (object)->set);

  G_OBJECT_CLASS (m24_class_board_parent_class)->finalize (object);
}

static void
m24_class_board_class_init (M24ClassBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_class_board_finalize;

  solved_signal = g_signal_new ("solved", M24_TYPE_CLASS_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", M24_TYPE_CLASS_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
m24_class_board_init (M24ClassBoard *self)
{
  self->boards = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
}

M24ClassBoard *
m24_class_board_new (M24HandSet *set, guint index)
{
  M24ClassBoard *self = g_object_new (M24_TYPE_CLASS_BOARD, NULL);

  self->set = m24_hand_set_ref (set);
  self->index = MIN (index, set->deals->len - 1);
  deal (self);
  return self;
}

M24HandSet *
m24_class_board_get_set (M24ClassBoard *self)
{
  return self->set;
}

guint
m24_class_board_get_index (M24ClassBoard *self)
{
  return self->index;
}

gboolean
m24_class_board_is_solved (M24ClassBoard *self)
{
  return self->answers != NULL;
}

const M24Deal *
m24_class_board_get_deal (M24ClassBoard *self)
{
  return m24_hand_set_get (self->set, self->index);
}

const GArray *
m24_class_board_get_lines (M24ClassBoard *self)
{
  return self->board;
}

static M24BoardLine *
line_at (M24ClassBoard *self, guint index)
{
  return &g_array_index (self->board, M24BoardLine, index);
}

/* The board's length if no line has this answer. */
static guint
find_line (M24ClassBoard *self, const M24Expr *way)
{
  guint index = 0;

  while (index < self->board->len && (line_at (self, index)->way == NULL ||
                                      !m24_answer_equal (line_at (self, index)->way, way)))
    index++;
  return index;
}

static GPtrArray *
list_unshown (M24ClassBoard *self)
{
  GPtrArray *left = g_ptr_array_new ();

  for (guint i = 0; self->answers != NULL && i < self->answers->len; i++)
    if (find_line (self, self->answers->pdata[i]) == self->board->len)
      g_ptr_array_add (left, self->answers->pdata[i]);
  return left;
}

guint
m24_class_board_count_left (M24ClassBoard *self)
{
  g_autoptr (GPtrArray) left = list_unshown (self);

  return self->answers != NULL && self->has_more ? G_MAXUINT : left->len;
}

static gboolean
has_needless_cards (const M24Expr *way, M24Rules rules)
{
  g_autoptr (GPtrArray) steps = m24_expr_list_steps (way);

  for (guint i = 0; i < steps->len && rules.spare; i++)
    if (m24_answer_has_needless_parts (steps->pdata[i], rules))
      return TRUE;
  return FALSE;
}

gboolean
m24_class_board_add_sum (
    M24ClassBoard *self, const char *sum, guint *line, gboolean *is_new, GError **error)
{
  const M24Deal *deal = m24_class_board_get_deal (self);
  g_autoptr (M24Expr) way =
      m24_typed_check_sum (sum, &deal->hand, deal->rules, M24_TYPED_PLAIN, error);

  if (way == NULL)
    return FALSE;

  if (has_needless_cards (way, deal->rules))
    {
      g_set_error_literal (error, M24_TYPED_ERROR, M24_TYPED_ERROR_WRONG,
                           _ ("Right, but some of those cards change nothing. Leave them out."));
      return FALSE;
    }

  *line = find_line (self, way);
  *is_new = *line == self->board->len || line_at (self, *line)->n_steps_hidden > 0;
  if (!*is_new)
    return TRUE;

  if (*line < self->board->len)
    g_array_remove_index (self->board, *line);
  g_array_insert_vals (self->board, *line,
                       &(M24BoardLine){ g_steal_pointer (&way), .was_found = TRUE }, 1);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

/* Returns how many lines were revealed, and gives the last of them. */
static guint
count_revealed (M24ClassBoard *self, guint *last)
{
  guint count = 0;

  for (guint i = 0; i < self->board->len; i++)
    if (!line_at (self, i)->was_found)
      {
        *last = i;
        count++;
      }
  return count;
}

static gboolean
hides_that_it_is_impossible (M24ClassBoard *self)
{
  return m24_class_board_get_deal (self)->effort == M24_IMPOSSIBLE && self->board->len == 0;
}

gboolean
m24_class_board_can_reveal (M24ClassBoard *self)
{
  g_autoptr (GPtrArray) left = list_unshown (self);
  guint last = 0;
  const guint n_revealed = count_revealed (self, &last);

  return hides_that_it_is_impossible (self) ||
         (n_revealed > 0 && line_at (self, last)->n_steps_hidden > 0) ||
         (left->len > 0 && n_revealed < M24_MAX_REVEALED);
}

const M24Expr *
m24_class_board_go_forward (M24ClassBoard *self)
{
  g_autoptr (GPtrArray) steps = NULL;
  M24BoardLine *line;
  guint last = 0;

  if (!m24_class_board_can_reveal (self))
    {
      m24_class_board_turn (self, self->answers != NULL ? 1 : 0);
      return NULL;
    }

  if (hides_that_it_is_impossible (self))
    {
      g_array_append_vals (self->board, &(M24BoardLine){ 0 }, 1);
      g_signal_emit (self, changed_signal, 0);
      return NULL;
    }

  if (count_revealed (self, &last) == 0 || line_at (self, last)->n_steps_hidden == 0)
    {
      g_autoptr (GPtrArray) left = list_unshown (self);
      const M24BoardLine next = { m24_expr_ref (left->pdata[0]),
                                  m24_expr_count_steps (left->pdata[0]), FALSE };

      last = self->board->len;
      g_array_append_val (self->board, next);
    }

  line = line_at (self, last);
  steps = m24_expr_list_steps (line->way);
  line->n_steps_hidden--;
  g_signal_emit (self, changed_signal, 0);
  return steps->pdata[steps->len - 1 - line->n_steps_hidden];
}

void
m24_class_board_go_back (M24ClassBoard *self)
{
  guint last = 0;

  if (count_revealed (self, &last) == 0)
    {
      m24_class_board_turn (self, -1);
      return;
    }

  if (line_at (self, last)->way == NULL ||
      ++line_at (self, last)->n_steps_hidden == m24_expr_count_steps (line_at (self, last)->way))
    g_array_remove_index (self->board, last);
  g_signal_emit (self, changed_signal, 0);
}

void
m24_class_board_turn (M24ClassBoard *self, int n_hands)
{
  const guint index =
      (guint) CLAMP ((int) self->index + n_hands, 0, (int) self->set->deals->len - 1);

  if (index == self->index)
    return;

  self->index = index;
  deal (self);
}
