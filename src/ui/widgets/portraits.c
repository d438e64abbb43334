/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/portraits.h"

#include <glib/gi18n.h>

static const struct
{
  const char *art;
  const char *name;
} portraits[M24_N_PORTRAITS] = {
  { "m24-portrait-fox", N_ ("Fox") },       { "m24-portrait-owl", N_ ("Owl") },
  { "m24-portrait-rabbit", N_ ("Rabbit") }, { "m24-portrait-frog", N_ ("Frog") },
  { "m24-portrait-bear", N_ ("Bear") },     { "m24-portrait-cat", N_ ("Cat") },
  { "m24-portrait-chick", N_ ("Chick") },   { "m24-portrait-panda", N_ ("Panda") },
};

const char *
m24_portrait_get_art (guint portrait)
{
  return portraits[portrait].art;
}

const char *
m24_portrait_get_name (guint portrait)
{
  return _ (portraits[portrait].name);
}
