/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pages/page.h"

#include "model/modes/request-text.h"
#include "ui/base/compat.h"
#include "ui/speech/math-words.h"
#include "ui/speech/narrator.h"
#include "ui/widgets/widget-util.h"

typedef struct
{
  M24Profile *profile;
  M24Players *players;
  char *title;
  char *subtitle;
  char *argument;
  GtkWidget *header_widget;
  GtkWidget *default_focus; /* a descendant */
  GtkWidget *last_focus;    /* weak */
} M24PagePrivate;

enum
{
  PROP_PROFILE = 1,
  PROP_PLAYERS,
  PROP_TITLE,
  PROP_SUBTITLE,
  PROP_ARGUMENT,
  PROP_HEADER_WIDGET,
  PROP_DEFAULT_FOCUS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (M24Page, m24_page, ADW_TYPE_BIN)

/* A screen reader says the name of a page as the focus enters it, before anything else. */
static char *
join_titles (M24Page *self)
{
  const M24PagePrivate *priv = m24_page_get_instance_private (self);
  GString *name = g_string_new (priv->title);

  m24_words_append (name, priv->subtitle);
  return g_string_free (name, FALSE);
}

static void
name_page (M24Page *self)
{
  g_autofree char *name = join_titles (self);

  m24_narrator_name (self, name);
}

static void
set_text (M24Page *self, char **field, const char *text, guint property)
{
  if (g_strcmp0 (*field, text) == 0)
    return;

  g_free (*field);
  *field = g_strdup (text);
  g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
}

static void
m24_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const M24PagePrivate *priv = m24_page_get_instance_private (M24_PAGE (object));

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, priv->title);
      break;
    case PROP_SUBTITLE:
      g_value_set_string (value, priv->subtitle != NULL ? priv->subtitle : "");
      break;
    case PROP_ARGUMENT:
      g_value_set_string (value, priv->argument);
      break;
    case PROP_HEADER_WIDGET:
      g_value_set_object (value, priv->header_widget);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
m24_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  M24Page *self = M24_PAGE (object);
  M24PagePrivate *priv = m24_page_get_instance_private (self);

  switch (id)
    {
    case PROP_PROFILE:
      priv->profile = g_value_dup_object (value);
      break;
    case PROP_PLAYERS:
      priv->players = g_value_dup_object (value);
      break;
    case PROP_TITLE:
      set_text (self, &priv->title, g_value_get_string (value), id);
      break;
    case PROP_DEFAULT_FOCUS:
      priv->default_focus = g_value_get_object (value);
      break;
    case PROP_HEADER_WIDGET:
      g_set_object (&priv->header_widget, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
m24_page_finalize (GObject *object)
{
  M24PagePrivate *priv = m24_page_get_instance_private (M24_PAGE (object));

  g_clear_weak_pointer (&priv->last_focus);
  g_clear_object (&priv->header_widget);
  g_clear_object (&priv->profile);
  g_clear_object (&priv->players);
  g_free (priv->title);
  g_free (priv->subtitle);
  g_free (priv->argument);

  G_OBJECT_CLASS (m24_page_parent_class)->finalize (object);
}

static void
print_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.show", "s", "sets/deal");
}

static void
m24_page_class_init (M24PageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = m24_page_finalize;
  object_class->get_property = m24_page_get_property;
  object_class->set_property = m24_page_set_property;

  properties[PROP_PROFILE] =
      g_param_spec_object ("profile", NULL, NULL, M24_TYPE_PROFILE,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_PLAYERS] =
      g_param_spec_object ("players", NULL, NULL, M24_TYPE_PLAYERS,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  properties[PROP_TITLE] =
      g_param_spec_string ("title", NULL, NULL, NULL,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  properties[PROP_SUBTITLE] =
      g_param_spec_string ("subtitle", NULL, NULL, "", G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_ARGUMENT] =
      g_param_spec_string ("argument", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_HEADER_WIDGET] = g_param_spec_object (
      "header-widget", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_DEFAULT_FOCUS] = g_param_spec_object (
      "default-focus", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "page");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "page.print", NULL, print_action);
}

static void
m24_page_init (M24Page *self)
{
  m24_compat_silence_group_labels (self);
  g_signal_connect (self, "notify::title", G_CALLBACK (name_page), NULL);
  g_signal_connect (self, "notify::subtitle", G_CALLBACK (name_page), NULL);
}

M24Profile *
m24_page_get_profile (M24Page *self)
{
  const M24PagePrivate *priv = m24_page_get_instance_private (self);

  return priv->profile;
}

gpointer
m24_page_lookup (M24Page *self, const char *id)
{
  return m24_profile_lookup (m24_page_get_profile (self), id);
}

M24Players *
m24_page_get_players (M24Page *self)
{
  const M24PagePrivate *priv = m24_page_get_instance_private (self);

  return priv->players;
}

const char *
m24_page_get_player_name (M24Page *self)
{
  M24Players *players = m24_page_get_players (self);

  return players != NULL && m24_players_are_several (players)
             ? m24_words_verbatim (m24_player_get_name (m24_players_get_current (players)))
             : NULL;
}

gboolean
m24_page_open (M24Page *self, const char *argument)
{
  M24PageClass *klass = M24_PAGE_GET_CLASS (self);

  m24_page_set_argument (self, argument);
  if (klass->open != NULL && !klass->open (self, argument))
    return FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  return TRUE;
}

void
m24_page_close (M24Page *self)
{
  M24PagePrivate *priv = m24_page_get_instance_private (self);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  /* GTK would otherwise move the focus on from a hidden page, and that would be heard. */
  if (m24_widget_contains_focus (self))
    {
      g_set_weak_pointer (&priv->last_focus, gtk_root_get_focus (root));
      gtk_root_set_focus (root, NULL);
    }

  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (M24_PAGE_GET_CLASS (self)->close != NULL)
    M24_PAGE_GET_CLASS (self)->close (self);
}

char *
m24_page_dup_parent (M24Page *self)
{
  M24PageClass *klass = M24_PAGE_GET_CLASS (self);

  return klass->dup_parent != NULL ? klass->dup_parent (self) : g_strdup (klass->parent_screen);
}

void
m24_page_take_focus (M24Page *self)
{
  const M24PagePrivate *priv = m24_page_get_instance_private (self);
  M24PageClass *klass = M24_PAGE_GET_CLASS (self);

  if (klass->take_focus != NULL)
    klass->take_focus (self);
  else if (priv->default_focus != NULL)
    gtk_widget_grab_focus (priv->default_focus);
  else
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

gboolean
m24_page_restore_focus (M24Page *self)
{
  const M24PagePrivate *priv = m24_page_get_instance_private (self);

  if (priv->last_focus == NULL || !gtk_widget_get_mapped (priv->last_focus))
    return FALSE;

  /* With its text selected, a field would lose it to the next key. */
  return GTK_IS_TEXT (priv->last_focus)
             ? gtk_text_grab_focus_without_selecting (GTK_TEXT (priv->last_focus))
             : gtk_widget_grab_focus (priv->last_focus);
}

void
m24_page_announce (M24Page *self)
{
  M24PageClass *klass = M24_PAGE_GET_CLASS (self);
  g_autofree char *title = join_titles (self);

  m24_narrator_say_title (GTK_WIDGET (self), title);
  if (klass->announce != NULL)
    klass->announce (self);
}

void
m24_page_set_titles (M24Page *self, const char *title, const char *subtitle)
{
  M24PagePrivate *priv = m24_page_get_instance_private (self);

  set_text (self, &priv->title, title, PROP_TITLE);
  set_text (self, &priv->subtitle, subtitle, PROP_SUBTITLE);
}

const char *
m24_page_get_argument (M24Page *self)
{
  const M24PagePrivate *priv = m24_page_get_instance_private (self);

  return priv->argument;
}

void
m24_page_set_argument (M24Page *self, const char *argument)
{
  M24PagePrivate *priv = m24_page_get_instance_private (self);

  set_text (self, &priv->argument, argument, PROP_ARGUMENT);
}

static void
show (M24Page *self, const char *name, const char *argument)
{
  g_autofree char *screen = g_strjoin ("/", name, argument, NULL);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.show", "s", screen);
}

void
m24_page_show_request (M24Page *self, const M24DealRequest *request)
{
  g_autofree char *text = m24_deal_request_to_text (request);

  show (self, "sets", text);
}

void
m24_page_show_set (M24Page *self, const char *name, const M24HandSet *set)
{
  show (self, name, set->id);
}

char *
m24_page_dup_hand_text (M24Page *self)
{
  M24PageClass *klass = M24_PAGE_GET_CLASS (self);
  M24Rules rules;
  M24Hand hand;

  return klass->get_hand != NULL && klass->get_hand (self, &hand, &rules)
             ? m24_hand_to_text (&hand, rules)
             : NULL;
}

gboolean
m24_page_get_hand_of (M24Round *round, M24Hand *hand, M24Rules *rules)
{
  if (round == NULL)
    return FALSE;

  *hand = *m24_round_get_hand (round);
  *rules = m24_round_get_rules (round);
  return TRUE;
}
