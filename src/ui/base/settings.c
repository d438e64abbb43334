/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/base/settings.h"

#include "config.h"

GSettings *
m24_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = g_settings_new (APPLICATION_ID);
  return settings;
}
