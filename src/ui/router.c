/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/router.h"

#include <string.h>

#include "model/base/derived-properties.h"
#include "ui/base/compat.h"
#include "ui/page-types.h"

#define HOME "home"
#define FIRST_SCREEN "start"

struct _M24Router
{
  GtkBox parent_instance;

  M24Profile *profile;
  M24Players *players;
  GHashTable *pages;  /* by name */
  M24Page *page;      /* the one that is visible */
  GPtrArray *history; /* the screens that Back leads through, and last the one on show */
};

enum
{
  LEAVING,
  ARRIVED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (M24Router, m24_router, GTK_TYPE_BOX)

static M24Page *
find_or_build_page (M24Router *self, const char *name)
{
  M24Page *page = g_hash_table_lookup (self->pages, name);

  if (page == NULL && m24_page_type_from_name (name) != G_TYPE_INVALID)
    {
      page = g_object_new (m24_page_type_from_name (name), "profile", self->profile, "players",
                           self->players, "visible", FALSE, "hexpand", TRUE, NULL);
      m24_compat_fix_names (GTK_WIDGET (page));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (page));
      g_hash_table_insert (self->pages, g_strdup (name), page);
    }
  return page;
}

static char *
page_name_of (const char *screen)
{
  return g_strndup (screen, strcspn (screen, "/"));
}

static gboolean
has_page_name (gconstpointer screen, gconstpointer name)
{
  g_autofree char *own_name = page_name_of (screen);

  return g_str_equal (own_name, name);
}

static void
remember_screen (M24Router *self)
{
  char **last = (char **) &g_ptr_array_index (self->history, self->history->len - 1);
  const char *argument = m24_page_get_argument (self->page);
  g_autofree char *name = page_name_of (*last);

  g_free (*last);
  *last = g_strjoin ("/", name, *argument != '\0' ? argument : NULL, NULL);

  /* Someone who is switched back to should find their game, not the list of players. */
  if (!g_str_equal (name, "players"))
    m24_profile_set_screen (self->profile, *last);
}

static void
extend_history (M24Router *self, const char *name)
{
  guint index = 0;

  /* Each page is in the history once, so that Back never goes round in circles. */
  if (g_str_equal (name, HOME))
    g_ptr_array_set_size (self->history, 0);
  else if (g_ptr_array_find_with_equal_func (self->history, name, has_page_name, &index))
    g_ptr_array_remove_index (self->history, index);

  g_ptr_array_add (self->history, g_strdup (name));
}

void
m24_router_close (M24Router *self)
{
  if (self->page == NULL)
    return;

  g_signal_handlers_disconnect_by_func (self->page, remember_screen, self);
  m24_page_close (g_steal_pointer (&self->page));
}

static void
show_screen (M24Router *self, const char *screen, gboolean is_return)
{
  g_autofree char *name = page_name_of (screen);
  g_autofree char *argument =
      g_strdup (strchr (screen, '/') != NULL ? strchr (screen, '/') + 1 : "");
  M24Page *page = find_or_build_page (self, name);

  g_signal_emit (self, signals[LEAVING], 0, page);
  m24_router_close (self);
  self->page = page;

  if (page == NULL || !m24_page_open (page, argument))
    {
      show_screen (self, HOME, FALSE);
      return;
    }

  g_signal_connect_swapped (page, "notify::argument", G_CALLBACK (remember_screen), self);
  extend_history (self, name);
  remember_screen (self);
  m24_derived_notify (self);
  g_signal_emit (self, signals[ARRIVED], 0, is_return);
}

static void
m24_router_finalize (GObject *object)
{
  M24Router *self = M24_ROUTER (object);

  g_clear_object (&self->profile);
  g_clear_object (&self->players);
  g_hash_table_unref (self->pages);
  g_ptr_array_unref (self->history);

  G_OBJECT_CLASS (m24_router_parent_class)->finalize (object);
}

static void
m24_router_class_init (M24RouterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = m24_router_finalize;

  m24_derived_object (klass, "page", M24_TYPE_PAGE, G_CALLBACK (m24_router_get_page));
  m24_derived_boolean (klass, "can-go-back", G_CALLBACK (m24_router_can_go_back));

  signals[LEAVING] = g_signal_new ("leaving", M24_TYPE_ROUTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, M24_TYPE_PAGE);
  signals[ARRIVED] = g_signal_new ("arrived", M24_TYPE_ROUTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
m24_router_init (M24Router *self)
{
  self->pages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->history = g_ptr_array_new_with_free_func (g_free);
}

void
m24_router_set_profile (M24Router *self, M24Profile *profile)
{
  const gboolean was_showing = self->page != NULL;
  GtkWidget *page;

  if (was_showing)
    g_signal_emit (self, signals[LEAVING], 0, self->page);
  m24_router_close (self);
  while ((page = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), page);
  g_hash_table_remove_all (self->pages);
  g_ptr_array_set_size (self->history, 0);

  g_set_object (&self->profile, profile);
  if (was_showing)
    m24_router_show (self, NULL);
}

void
m24_router_set_players (M24Router *self, M24Players *players)
{
  g_set_object (&self->players, players);
}

M24Page *
m24_router_get_page (M24Router *self)
{
  return self->page;
}

void
m24_router_show (M24Router *self, const char *screen)
{
  if (screen == NULL)
    screen = m24_profile_get_screen (self->profile);
  show_screen (self, screen != NULL ? screen : FIRST_SCREEN, FALSE);
}

void
m24_router_replace (M24Router *self, const char *screen)
{
  g_ptr_array_remove_index (self->history, self->history->len - 1);
  show_screen (self, screen, FALSE);
}

gboolean
m24_router_can_go_back (M24Router *self)
{
  return self->page != NULL && self->page != g_hash_table_lookup (self->pages, HOME);
}

void
m24_router_go_back (M24Router *self)
{
  g_autofree char *parent = m24_page_dup_parent (self->page);

  g_ptr_array_remove_index (self->history, self->history->len - 1);
  if (self->history->len > 0)
    show_screen (self, g_ptr_array_index (self->history, self->history->len - 1), TRUE);
  else
    show_screen (self, parent != NULL ? parent : HOME, FALSE);
}
