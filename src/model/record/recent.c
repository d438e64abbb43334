/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/record/recent.h"

#include <string.h>

#include "core/expr-format.h"
#include "core/typed.h"
#include "model/base/json-read.h"
#include "model/round/round-json.h"

struct _M24Recent
{
  M24Saveable parent_instance;

  M24Clock *clock;
  GArray *hands;
};

G_DEFINE_FINAL_TYPE (M24Recent, m24_recent, M24_TYPE_SAVEABLE)

static const M24RecentHand *
hand_at (M24Recent *self, guint index)
{
  return &g_array_index (self->hands, M24RecentHand, index);
}

static void
clear_hand (gpointer hand)
{
  g_clear_pointer (&((M24RecentHand *) hand)->way, m24_expr_unref);
}

static int
compare_hands (const M24RecentHand *a, const M24RecentHand *b)
{
  if (a->time != b->time)
    return a->time > b->time ? -1 : 1;
  return memcmp (a->hand.cards, b->hand.cards,
                 MIN (a->hand.n_cards, b->hand.n_cards) * sizeof (guint));
}

/* Takes the way. */
static void
insert (M24Recent *self, M24RecentHand hand)
{
  guint index = 0;

  while (index < self->hands->len && compare_hands (hand_at (self, index), &hand) < 0)
    index++;

  if (index < self->hands->len && compare_hands (hand_at (self, index), &hand) == 0)
    clear_hand (&hand);
  else
    g_array_insert_val (self->hands, index, hand);
  g_array_set_size (self->hands, MIN (self->hands->len, M24_MAX_RECENT));
}

static JsonObject *
hand_to_json (const M24RecentHand *hand)
{
  JsonObject *object = json_object_new ();
  g_autofree char *cards = m24_hand_to_string (&hand->hand);
  g_autofree char *sum = hand->way != NULL ? m24_expr_format_bracketed (hand->way) : NULL;

  json_object_set_int_member (object, "time", hand->time);
  json_object_set_string_member (object, "cards", cards);
  m24_rules_add_to_json (object, hand->rules);
  json_object_set_int_member (object, "result", hand->result);
  if (sum != NULL)
    json_object_set_string_member (object, "sum", sum);
  return object;
}

static void
m24_recent_save (M24Saveable *saveable, JsonObject *object)
{
  M24Recent *self = M24_RECENT (saveable);
  JsonArray *array = json_array_new ();

  for (guint i = 0; i < self->hands->len; i++)
    json_array_add_object_element (array, hand_to_json (hand_at (self, i)));
  json_object_set_array_member (object, "hands", array);
}

static gboolean
load_hand (M24Recent *self, JsonObject *object)
{
  const char *cards =
      object != NULL ? m24_json_string (json_object_get_member (object, "cards")) : NULL;
  M24RecentHand hand = { 0 };
  const char *sum;

  if (cards == NULL || !m24_typed_parse_cards (cards, FALSE, &hand.hand, NULL) ||
      !m24_rules_read_json (object, &hand.rules) ||
      !m24_json_uint (json_object_get_member (object, "time"), G_MAXUINT, &hand.time) ||
      !m24_json_uint (json_object_get_member (object, "result"), M24_RESULT_SKIPPED, &hand.result))
    return FALSE;

  sum = m24_json_string (json_object_get_member (object, "sum"));
  if (sum != NULL)
    hand.way = m24_typed_check_sum (sum, &hand.hand, hand.rules, M24_TYPED_PLAIN, NULL);
  insert (self, hand);
  return TRUE;
}

static gboolean
m24_recent_load (M24Saveable *saveable, JsonObject *object)
{
  JsonArray *array = m24_json_array (json_object_get_member (object, "hands"));
  gboolean whole = array != NULL;

  for (guint i = 0; array != NULL && i < MIN (json_array_get_length (array), M24_MAX_RECENT); i++)
    whole &= load_hand (M24_RECENT (saveable), m24_json_object (json_array_get_element (array, i)));
  return whole;
}

static void
m24_recent_erase (M24Saveable *saveable)
{
  g_array_set_size (M24_RECENT (saveable)->hands, 0);
}

static void
m24_recent_finalize (GObject *object)
{
  M24Recent *self = M24_RECENT (object);

  g_object_unref (self->clock);
  g_array_unref (self->hands);

  G_OBJECT_CLASS (m24_recent_parent_class)->finalize (object);
}

static void
m24_recent_class_init (M24RecentClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_recent_finalize;
  saveable_class->save = m24_recent_save;
  saveable_class->load = m24_recent_load;
  saveable_class->erase = m24_recent_erase;
}

static void
m24_recent_init (M24Recent *self)
{
  self->hands = g_array_new (FALSE, FALSE, sizeof (M24RecentHand));
  g_array_set_clear_func (self->hands, clear_hand);
}

M24Recent *
m24_recent_new (M24Clock *clock)
{
  M24Recent *self = g_object_new (M24_TYPE_RECENT, "id", M24_RECENT_ID, NULL);

  self->clock = g_object_ref (clock);
  return self;
}

static M24Result
judge (const M24Attempt *attempt)
{
  if (attempt->way == NULL)
    return M24_RESULT_SKIPPED;
  if (attempt->n_hints > 0 || attempt->was_hinted_before)
    return M24_RESULT_HINTED;
  return attempt->was_nudged ? M24_RESULT_NUDGED : M24_RESULT_UNAIDED;
}

void
m24_recent_take_attempt (M24Recent *self, const M24Attempt *attempt)
{
  g_return_if_fail (M24_IS_RECENT (self));

  /* A hand that was rightly called has nothing to replay or to try again. */
  if (attempt->outcome == M24_ATTEMPT_CALLED)
    return;

  insert (self,
          (M24RecentHand){
              m24_clock_stamp (self->clock, self->hands->len > 0 ? hand_at (self, 0)->time : 0),
              attempt->hand, attempt->rules, judge (attempt),
              attempt->way != NULL ? m24_expr_ref ((M24Expr *) attempt->way) : NULL });
  m24_saveable_changed (M24_SAVEABLE (self));
}

const GArray *
m24_recent_get_hands (M24Recent *self)
{
  return self->hands;
}
