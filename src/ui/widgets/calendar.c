/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/calendar.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "config.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/switch-access.h"
#include "ui/widgets/widget-util.h"

#define DAYS_PER_WEEK 7
#define N_CELLS (6 * DAYS_PER_WEEK)
#define LAST_YEAR 9999

struct _M24Calendar
{
  GtkBox parent_instance;

  GtkLabel *month_name;
  GtkGrid *days;
  GtkWidget *legend;
  GtkWidget *cells[N_CELLS];

  M24Record *record;
  M24Day today;
  M24Day cursor; /* the one day that Tab stops at; its month is on show */
  M24Day first_cell_day;
};

static const struct
{
  const char *icon_name;
  const char *css_class;
  const char *name;
} marks[] = {
  [M24_DAY_PARTLY_PLAYED] = { "m24-partly-symbolic", "partly", N_ ("Partly played") },
  [M24_DAY_FINISHED_LATE] = { "m24-late-symbolic", "made-up", N_ ("Finished later") },
  [M24_DAY_FINISHED] = { "m24-check-symbolic", "finished", N_ ("Finished") },
};

G_DEFINE_FINAL_TYPE (M24Calendar, m24_calendar, GTK_TYPE_BOX)

/* 0 for Sunday. glibc counts from a day that is a Sunday in all its locales. */
static guint
first_weekday (void)
{
#ifdef __GLIBC__
  return (guint) (*nl_langinfo (_NL_TIME_FIRST_WEEKDAY) + DAYS_PER_WEEK - 1) % DAYS_PER_WEEK;
#else
  return 1;
#endif
}

static GDate
date_of (M24Day day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, day);
  return date;
}

static char *
name_day (M24Calendar *self, M24Day day)
{
  /* xgettext:no-c-format */
  g_autofree char *date = m24_day_format (day, _ ("%A, %-d %B"));
  GString *name = g_string_new (date);
  const M24DayState state = m24_days_get (self->record, day).state;

  if (day == self->today)
    m24_words_append (name, _ ("Today"));

  if (state == M24_DAY_FINISHED || state == M24_DAY_FINISHED_LATE)
    m24_words_append (name, _ (marks[state].name));
  else if (state == M24_DAY_PARTLY_PLAYED)
    m24_words_append_take (name, m24_words_for_count_made (m24_days_get (self->record, day).n_made,
                                                           M24_HANDS_PER_DAY));
  else if (day > self->today)
    m24_words_append (name, _ ("Still to come"));
  return g_string_free (name, FALSE);
}

static void
show_day (M24Calendar *self, GtkWidget *cell, M24Day day, guint number)
{
  const M24DayState state = m24_days_get (self->record, day).state;
  GtkWidget *label = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (cell)));
  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autofree char *name = name_day (self, day);

  gtk_label_set_label (GTK_LABEL (label), text);
  m24_artwork_set_icon_name (M24_ARTWORK (gtk_widget_get_next_sibling (label)),
                             marks[state].icon_name);
  m24_narrator_name (cell, name);
  m24_widget_set_css_class (cell, "today", day == self->today);
  m24_widget_set_css_class (cell, "to-come", day > self->today);
  for (M24DayState each = M24_DAY_PARTLY_PLAYED; each <= M24_DAY_FINISHED; each++)
    m24_widget_set_css_class (cell, marks[each].css_class, state == each);
}

static char *
describe_month (M24Calendar *self, const char *name, M24Day first, guint n_days)
{
  g_autoptr (GString) finished = g_string_new (NULL);
  guint n_finished = 0;

  for (guint i = 0; i < n_days; i++)
    if (m24_days_get (self->record, first + i).state == M24_DAY_FINISHED)
      g_string_append_printf (finished, "%s%u", n_finished++ > 0 ? ", " : "", i + 1);

  if (n_finished == 0)
    return g_strdup_printf (_ ("%s. No days finished."), name);
  /* Translators: spoken. A month, how many of its days were finished, and a list of their numbers.
   */
  return g_strdup_printf (ngettext ("%s. %u day finished: day %s of the month.",
                                    "%s. %u days finished: days %s of the month.", n_finished),
                          name, n_finished, finished->str);
}

/* Returns the month in words. */
static char *
show_month (M24Calendar *self)
{
  const GDate date = date_of (self->cursor);
  const M24Day first = self->cursor - g_date_get_day (&date) + 1;
  const guint n_days = g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date));
  /* xgettext:no-c-format
   * Translators: a month such as “December 2026”, as a strftime format. */
  g_autofree char *name = m24_day_format (first, _ ("%OB %Y"));
  char *words = describe_month (self, name, first, n_days);
  const gboolean had_focus = m24_widget_contains_focus (self->days);
  GtkWidget *cursor;

  /* Day 1 was a Monday, so a day's remainder is its weekday. */
  self->first_cell_day = first - (first + DAYS_PER_WEEK - first_weekday ()) % DAYS_PER_WEEK;
  cursor = self->cells[self->cursor - self->first_cell_day];

  /* The focus moves first, or the cell that it leaves would be heard to take another date.
   * Making a cell focusable has GTK 4.8 report its name, which it would otherwise do after the
   * focus: too late for Orca, if the next key has renamed it by then. */
  show_day (self, cursor, self->cursor, g_date_get_day (&date));
  g_object_set (cursor, "visible", TRUE, "focusable", TRUE, NULL);
  if (had_focus)
    gtk_widget_grab_focus (cursor);

  for (guint i = 0; i < n_days; i++)
    show_day (self, self->cells[first + i - self->first_cell_day], first + i, i + 1);
  for (guint i = 0; i < N_CELLS; i++)
    {
      gtk_widget_set_focusable (self->cells[i], self->first_cell_day + i == self->cursor ||
                                                    (m24_switch_access_is_on () &&
                                                     self->first_cell_day + i <= self->today));
      gtk_widget_set_visible (self->cells[i], self->first_cell_day + i - first < n_days);
    }

  gtk_label_set_label (self->month_name, name);
  m24_narrator_name (self->days, words);
  return words;
}

static void
move_cursor (M24Calendar *self, gint64 day)
{
  const GDate date = date_of ((M24Day) MAX (day, 1));

  if (day > DAYS_PER_WEEK * 6 && g_date_get_year (&date) <= LAST_YEAR)
    self->cursor = (M24Day) day;
}

static void
turn_action (GtkWidget *widget, const char *action, GVariant *forward)
{
  M24Calendar *self = M24_CALENDAR (widget);
  GDate date = date_of (self->cursor);

  (g_variant_get_boolean (forward) ? g_date_add_months : g_date_subtract_months) (&date, 1);
  move_cursor (self, g_date_get_julian (&date));
  m24_narrator_say_take (widget, show_month (self));
}

static gboolean
go_to_end (GtkWidget *widget, GVariant *is_last, gpointer unused)
{
  M24Calendar *self = M24_CALENDAR (widget);
  const GDate date = date_of (self->cursor);
  const guint number =
      g_variant_get_boolean (is_last)
          ? g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date))
          : 1;

  if (!m24_widget_contains_focus (self->days))
    return FALSE;

  move_cursor (self, (gint64) self->cursor - g_date_get_day (&date) + number);
  g_free (show_month (self));
  return TRUE;
}

static void
choose_action (GtkWidget *widget, const char *action, GVariant *cell)
{
  M24Calendar *self = M24_CALENDAR (widget);
  g_autofree char *date = NULL;

  move_cursor (self, self->first_cell_day + g_variant_get_uint32 (cell));
  g_free (show_month (self));
  date = m24_day_to_string (self->cursor);
  if (self->cursor > self->today)
    gtk_widget_activate_action (widget, "win.toast", "s",
                                _ ("Only today and the days before it can be played."));
  else
    gtk_widget_activate_action (widget, "app.date", "s", date);
}

/* The arrows go from day to day, and on into other months. */
static gboolean
m24_calendar_focus (GtkWidget *widget, GtkDirectionType direction)
{
  M24Calendar *self = M24_CALENDAR (widget);
  const int forward = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? -1 : 1;
  const int steps[] = { [GTK_DIR_UP] = -DAYS_PER_WEEK,
                        [GTK_DIR_DOWN] = DAYS_PER_WEEK,
                        [GTK_DIR_LEFT] = -forward,
                        [GTK_DIR_RIGHT] = forward };

  if (steps[direction] == 0 || !m24_widget_contains_focus (self->days))
    return GTK_WIDGET_CLASS (m24_calendar_parent_class)->focus (widget, direction);

  move_cursor (self, (gint64) self->cursor + steps[direction]);
  g_free (show_month (self));
  return TRUE;
}

static void
m24_calendar_class_init (M24CalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = m24_calendar_focus;

  gtk_widget_class_install_action (widget_class, "calendar.turn", "b", turn_action);
  gtk_widget_class_install_action (widget_class, "calendar.choose", "u", choose_action);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, go_to_end, "b", FALSE);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, go_to_end, "b", TRUE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "calendar.turn", "b",
                                       FALSE);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "calendar.turn", "b",
                                       TRUE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/widgets/calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Calendar, month_name);
  gtk_widget_class_bind_template_child (widget_class, M24Calendar, days);
  gtk_widget_class_bind_template_child (widget_class, M24Calendar, legend);
}

static GtkWidget *
create_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *
create_cell (guint index)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (box), create_label (""));
  gtk_box_append (GTK_BOX (box), m24_artwork_new (NULL));
  return g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focusable", FALSE,
                       "action-target", g_variant_new_uint32 (index), "action-name",
                       "calendar.choose", NULL);
}

static void
m24_calendar_init (M24Calendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < DAYS_PER_WEEK; i++)
    {
      g_autofree char *weekday =
          m24_day_format (DAYS_PER_WEEK + first_weekday () + (guint) i, "%a");

      gtk_grid_attach (self->days, create_label (weekday), i, 0, 1, 1);
    }
  for (int i = 0; i < N_CELLS; i++)
    {
      self->cells[i] = create_cell ((guint) i);
      gtk_grid_attach (self->days, self->cells[i], i % DAYS_PER_WEEK, 1 + i / DAYS_PER_WEEK, 1, 1);
    }

  for (M24DayState state = M24_DAY_FINISHED; state >= M24_DAY_PARTLY_PLAYED; state--)
    m24_legend_append (self->legend,
                       g_object_new (M24_TYPE_ARTWORK, "icon-name", marks[state].icon_name,
                                     "css-classes", M24_PATH (marks[state].css_class), NULL),
                       _ (marks[state].name));
}

void
m24_calendar_show (M24Calendar *self, M24Record *record, M24Day today)
{
  if (today != self->today)
    self->cursor = today;
  self->record = record;
  self->today = today;
  g_free (show_month (self));
}
