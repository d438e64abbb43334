/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/speech/child-words.h"

#include <glib/gi18n.h>

const char *
m24_child_words_for_refusal (M24Refusal refusal)
{
  switch (refusal)
    {
    case M24_REFUSAL_NEGATIVE:
      /* Translators: these are for a child of six. Use short, kind words. */
      return _ ("Let’s start with the big one, and take the small one away.");
    case M24_REFUSAL_FRACTION:
      return _ ("There would be some left over. Let’s try a new way.");
    case M24_REFUSAL_ARITHMETIC:
      return _ ("We can’t share by 0. Let’s try a new way.");
    case M24_REFUSAL_NO_SUCH_TOKEN:
      return _ ("We just need plus and minus here.");
    case M24_REFUSAL_NOTHING_HELD:
      return _ ("Let’s pick a card first.");
    case M24_REFUSAL_ONE_CARD_LEFT:
      return _ ("Let’s go back and try a new way. Press Undo.");
    case M24_REFUSAL_MADE:
      return _ ("You did this one! Press Next for more.");
    default:
      return NULL;
    }
}

const char *
m24_child_words_for_win (guint turn)
{
  static const char *const lines[] = { N_ ("You did it!"), N_ ("Well done!"),
                                       N_ ("Yes! That’s it!") };

  return _ (lines[turn % G_N_ELEMENTS (lines)]);
}
