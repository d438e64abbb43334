/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/save/save-event.h"

M24SaveEvent
m24_save_event (M24SaveEventKind kind, const char *path, const char *detail)
{
  g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;

  return (M24SaveEvent){ .kind = kind,
                         .file = g_intern_string (file),
                         .detail = g_intern_string (detail) };
}

gboolean
m24_save_event_equal (const M24SaveEvent *a, const M24SaveEvent *b)
{
  return a->kind == b->kind && a->file == b->file && a->detail == b->detail &&
         a->effect == b->effect;
}
