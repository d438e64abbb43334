/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/solver/verdict.h"

#include <glib/gi18n.h>

#include "core/pack.h"

char *
m24_verdict_dup_headline (const M24Verdict *self)
{
  switch (self->kind)
    {
    case M24_VERDICT_UNREADABLE:
      return g_strdup (_ ("Not a hand yet"));
    case M24_VERDICT_PENDING:
      return g_strdup (_ ("Working it out…"));
    case M24_VERDICT_POSSIBLE:
    case M24_VERDICT_TOO_MANY:
      /* Translators: %u is the target, usually 24. */
      return g_strdup_printf (_ ("Yes, %u can be made"), self->rules.target);
    case M24_VERDICT_IMPOSSIBLE:
      /* Translators: %u is the target, usually 24. */
      return g_strdup_printf (_ ("No, %u cannot be made"), self->rules.target);
    case M24_VERDICT_NO_CARDS:
    default:
      return g_strdup (_ ("Which cards?"));
    }
}

static char *
describe_possible (const M24Verdict *self)
{
  const guint n = self->n_answers;
  const M24Pack *pack =
      self->rules.target == M24_STANDARD_RULES.target && self->hand.n_cards == M24_CLASSIC_CARDS
          ? m24_pack_find (&self->hand, NULL)
          : NULL;
  g_autofree char *count =
      g_strdup_printf (ngettext ("There is %u answer.", "There are %u answers.", n), n);
  g_autofree char *home = NULL;

  if (pack != NULL)
    /* Translators: a pack's level and set, such as “Gentle” and “Full deck”. */
    home = g_strdup_printf (_ ("Pack: %s, %s."), m24_level_get_name (pack->level),
                            m24_set_get_name (pack->set));
  return g_strjoin (" ", count, home, NULL);
}

static char *
describe_impossible (const M24Verdict *self)
{
  GString *detail = g_string_new (NULL);

  if (self->has_nearest)
    {
      g_autofree char *value = m24_rational_to_string (self->nearest);

      /* Translators: %s is a whole number or a fraction. */
      g_string_append_printf (detail, _ ("The nearest value is %s."), value);
      g_string_append_c (detail, ' ');
    }

  if (self->powers == M24_POWERS_HELP)
    g_string_append (detail, _ ("Powers would do it."));
  else if (self->powers == M24_POWERS_DO_NOT_HELP)
    g_string_append (detail, _ ("Powers would not help."));
  return g_strchomp (g_string_free (detail, FALSE));
}

char *
m24_verdict_dup_detail (const M24Verdict *self)
{
  switch (self->kind)
    {
    case M24_VERDICT_UNREADABLE:
      return g_strdup (self->complaint);
    case M24_VERDICT_PENDING:
      return g_strdup ("");
    case M24_VERDICT_POSSIBLE:
      return describe_possible (self);
    case M24_VERDICT_TOO_MANY:
      return g_strdup (_ ("There are too many answers to list."));
    case M24_VERDICT_IMPOSSIBLE:
      return describe_impossible (self);
    case M24_VERDICT_NO_CARDS:
    default:
      return g_strdup (_ ("Type or tap two to six, or deal at random."));
    }
}
