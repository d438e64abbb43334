/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sets.h"

M24HandSet *
deal_set (const char *deck, guint32 seed, guint count)
{
  M24DealRequest request = m24_deal_request_new (m24_deck_spec_find (deck));

  request.seed = seed;
  request.count = count;
  return m24_hand_set_deal (&request, NULL, NULL);
}

M24HandSet *
read_set (const char *text)
{
  g_autoptr (M24HandList) list =
      m24_hand_list_read (text, M24_LIST_CHOICES (M24_STANDARD_RULES), NULL);

  g_assert_true (m24_hand_list_check (list, NULL));
  return m24_hand_set_from_list (list, M24_SET_AS_LISTED, NULL, NULL);
}
