/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sets/set-json.h"

#include "model/decks/request-json.h"
#include "model/record/record.h"

JsonObject *
m24_hand_set_to_json (const M24HandSet *self)
{
  g_autoptr (GString) hands = g_string_new (NULL);
  JsonObject *object = json_object_new ();

  for (guint i = 0; i < self->deals->len; i++)
    {
      const M24Deal *deal = m24_hand_set_get (self, i);
      g_autofree char *cards = m24_hand_to_string (&deal->hand);
      g_autofree char *rules = m24_rules_to_key (deal->rules);

      g_string_append_printf (hands, "%s%s;%s;", i > 0 ? "|" : "", cards, rules);
      if (deal->effort != M24_IMPOSSIBLE)
        g_string_append_printf (hands, "%d", deal->effort);
    }

  json_object_set_string_member (object, "hands", hands->str);
  if (self->is_named)
    json_object_set_string_member (object, "title", self->title);
  if (self->is_dealt)
    {
      m24_deal_request_add_deck (&self->request, object);
      m24_deal_request_add_choices (&self->request, object);
    }
  return object;
}

static gboolean
read_deal (const char *text, M24Deal *deal)
{
  g_auto (GStrv) fields = g_strsplit (text, ";", 3);
  gint64 effort = M24_IMPOSSIBLE;

  if (g_strv_length (fields) != 3 || !m24_hand_from_key (fields[0], &deal->hand) ||
      !m24_rules_from_key (fields[1], &deal->rules) ||
      (*fields[2] != '\0' &&
       !g_ascii_string_to_signed (fields[2], 10, G_MININT, G_MAXINT, &effort, NULL)))
    return FALSE;

  deal->effort = (int) effort;
  return !m24_hand_needs_no_merge (&deal->hand, deal->rules);
}

M24HandSet *
m24_hand_set_new_from_json (JsonObject *object)
{
  const char *text = m24_json_get_string (object, "hands");
  const gboolean is_dealt = m24_json_get (object, "deck") != NULL;
  g_auto (GStrv) hands = g_strsplit (text != NULL ? text : "", "|", M24_MAX_SET_SIZE);
  g_autoptr (GArray) deals = g_array_new (FALSE, FALSE, sizeof (M24Deal));
  M24DealRequest request;
  M24Deal deal;

  if (hands[0] == NULL || (is_dealt && !(m24_deal_request_read_deck (&request, object) &&
                                         m24_deal_request_read_choices (&request, object) &&
                                         request.count == g_strv_length (hands))))
    return NULL;

  for (char **hand = hands; *hand != NULL; hand++)
    if (read_deal (*hand, &deal) && (!is_dealt || deal.hand.n_cards == request.spec.n_cards))
      g_array_append_val (deals, deal);
    else
      return NULL;
  return m24_hand_set_new (m24_json_get_string (object, "title"), is_dealt ? &request : NULL,
                           deals);
}
