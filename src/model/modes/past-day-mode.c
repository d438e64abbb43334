/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/modes/past-day-mode.h"

#include "model/base/json-read.h"

/* Of older dates, only which hands were made is kept. */
#define MAX_SHEETS 4

struct _M24PastDayMode
{
  M24Mode parent_instance;

  M24DayBook *book;
  GQueue sheets; /* M24DaySheet: the one on show, then the most recently shown */
  gboolean has_just_finished;
};

G_DEFINE_FINAL_TYPE (M24PastDayMode, m24_past_day_mode, M24_TYPE_MODE)

static M24DaySheet *
shown_sheet (M24PastDayMode *self)
{
  return g_queue_peek_head (&self->sheets);
}

static int
compare_with_day (gconstpointer sheet, gconstpointer day)
{
  return ((const M24DaySheet *) sheet)->day != GPOINTER_TO_UINT (day);
}

static GList *
find_link (M24PastDayMode *self, M24Day day)
{
  return g_queue_find_custom (&self->sheets, GUINT_TO_POINTER (day), compare_with_day);
}

static void
show_current_hand (M24PastDayMode *self)
{
  M24DaySheet *sheet = shown_sheet (self);

  while (self->sheets.length > MAX_SHEETS)
    m24_day_sheet_free (g_queue_pop_tail (&self->sheets));
  if (sheet == NULL)
    return;

  for (guint i = 0; i < M24_HANDS_PER_DAY; i++)
    sheet->made[i] |= (m24_day_book_get_made (self->book, sheet->day) & 1U << i) != 0;
  m24_mode_set_round (M24_MODE (self), sheet->rounds[sheet->current]);
}

static void
report_sheet (M24PastDayMode *self)
{
  if (shown_sheet (self) != NULL)
    m24_day_sheet_report (shown_sheet (self), self->book);
}

static void
m24_past_day_mode_enter (M24Mode *mode)
{
  show_current_hand (M24_PAST_DAY_MODE (mode));
}

/* A finished day can be gone through again, hand by hand. */
static guint
find_next_hand (const M24DaySheet *sheet)
{
  return m24_day_sheet_is_finished (sheet) ? sheet->current + 1 : m24_day_sheet_find_unmade (sheet);
}

static M24Next
m24_past_day_mode_get_next (M24Mode *mode)
{
  M24PastDayMode *self = M24_PAST_DAY_MODE (mode);
  const guint next = find_next_hand (shown_sheet (self));

  if (self->has_just_finished || next == M24_HANDS_PER_DAY)
    return M24_NEXT_FINISH;
  return next == shown_sheet (self)->current ? M24_NEXT_NOT_YET : m24_mode_skip_or_next_hand (mode);
}

static void
m24_past_day_mode_advance (M24Mode *mode)
{
  M24PastDayMode *self = M24_PAST_DAY_MODE (mode);

  shown_sheet (self)->current = find_next_hand (shown_sheet (self));
  show_current_hand (self);
}

static void
m24_past_day_mode_round_over (M24Mode *mode)
{
  M24PastDayMode *self = M24_PAST_DAY_MODE (mode);
  const gboolean was_finished = m24_day_sheet_is_finished (shown_sheet (self));

  m24_day_sheet_mark_current_made (shown_sheet (self));
  if (was_finished || !m24_day_sheet_is_finished (shown_sheet (self)))
    return;

  self->has_just_finished = TRUE;
  m24_mode_tell (mode, (M24ModeEvent){ .kind = M24_MODE_MADE_UP_DAY });
}

static void
m24_past_day_mode_save (M24Saveable *saveable, JsonObject *object)
{
  JsonArray *sheets = json_array_new ();

  for (const GList *link = M24_PAST_DAY_MODE (saveable)->sheets.head; link != NULL;
       link = link->next)
    json_array_add_element (sheets, m24_day_sheet_to_json (link->data));
  json_object_set_array_member (object, "sheets", sheets);
}

static gboolean
m24_past_day_mode_load (M24Saveable *saveable, JsonObject *object)
{
  M24PastDayMode *self = M24_PAST_DAY_MODE (saveable);
  JsonArray *sheets = m24_json_array (json_object_get_member (object, "sheets"));
  gboolean whole = sheets != NULL;

  for (guint i = 0; sheets != NULL && i < MIN (json_array_get_length (sheets), MAX_SHEETS); i++)
    {
      M24DaySheet *sheet = m24_day_sheet_new_from_json (json_array_get_element (sheets, i), &whole);

      if (sheet != NULL && find_link (self, sheet->day) == NULL)
        g_queue_push_tail (&self->sheets, g_steal_pointer (&sheet));
      g_clear_pointer (&sheet, m24_day_sheet_free);
    }

  show_current_hand (self);
  return whole;
}

static void
m24_past_day_mode_erase (M24Saveable *saveable)
{
  g_queue_clear_full (&M24_PAST_DAY_MODE (saveable)->sheets, (GDestroyNotify) m24_day_sheet_free);
  M24_PAST_DAY_MODE (saveable)->has_just_finished = FALSE;
  M24_SAVEABLE_CLASS (m24_past_day_mode_parent_class)->erase (saveable);
}

static void
m24_past_day_mode_finalize (GObject *object)
{
  M24PastDayMode *self = M24_PAST_DAY_MODE (object);

  g_queue_clear_full (&self->sheets, (GDestroyNotify) m24_day_sheet_free);
  g_object_unref (self->book);

  G_OBJECT_CLASS (m24_past_day_mode_parent_class)->finalize (object);
}

static void
m24_past_day_mode_class_init (M24PastDayModeClass *klass)
{
  M24SaveableClass *saveable_class = M24_SAVEABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = m24_past_day_mode_finalize;
  saveable_class->save = m24_past_day_mode_save;
  saveable_class->load = m24_past_day_mode_load;
  saveable_class->erase = m24_past_day_mode_erase;
  M24_MODE_CLASS (klass)->enter = m24_past_day_mode_enter;
  M24_MODE_CLASS (klass)->get_next = m24_past_day_mode_get_next;
  M24_MODE_CLASS (klass)->advance = m24_past_day_mode_advance;
  M24_MODE_CLASS (klass)->round_over = m24_past_day_mode_round_over;
}

static void
m24_past_day_mode_init (M24PastDayMode *self)
{
  g_signal_connect (self, "changed", G_CALLBACK (report_sheet), NULL);
}

M24PastDayMode *
m24_past_day_mode_new (M24Progress *progress, M24DayBook *book)
{
  M24PastDayMode *self =
      g_object_new (M24_TYPE_PAST_DAY_MODE, "id", M24_PAST_DAY_MODE_ID, "progress", progress, NULL);

  self->book = g_object_ref (book);
  return self;
}

static M24DaySheet *
new_sheet (M24Day day, const M24DaySheet *begun)
{
  g_autoptr (JsonNode) saved = begun != NULL ? m24_day_sheet_to_json (begun) : NULL;
  gboolean whole = TRUE;

  return saved != NULL ? m24_day_sheet_new_from_json (saved, &whole) : m24_day_sheet_new (day);
}

void
m24_past_day_mode_turn_to (M24PastDayMode *self, M24Day day, const M24DaySheet *begun)
{
  M24DaySheet *sheet;

  g_return_if_fail (M24_IS_PAST_DAY_MODE (self) && day != M24_NO_DAY);

  sheet = find_link (self, day) != NULL ? find_link (self, day)->data : new_sheet (day, begun);
  g_queue_remove (&self->sheets, sheet);
  g_queue_push_head (&self->sheets, sheet);
  self->has_just_finished = FALSE;
  show_current_hand (self);

  if (sheet->made[sheet->current])
    sheet->current = m24_day_sheet_is_finished (sheet) ? 0 : m24_day_sheet_find_unmade (sheet);
  show_current_hand (self);
}

const M24DaySheet *
m24_past_day_mode_get_sheet (M24PastDayMode *self)
{
  return shown_sheet (self);
}
