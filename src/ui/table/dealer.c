/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/dealer.h"

#include "config.h"
#include "ui/widgets/artwork.h"
#include "ui/widgets/widget-util.h"

struct _M24Dealer
{
  GtkWidget parent_instance;

  GtkWidget *ada;
  GtkWidget *bubble_room;
  GtkLabel *bubble;
  GtkWidget *undo_note;
  GtkLabel *undo_news;
  GtkWidget *hazelnut;
};

G_DEFINE_FINAL_TYPE (M24Dealer, m24_dealer, GTK_TYPE_WIDGET)

/* @start is measured from the side where reading starts. */
static void
allocate_column (GtkWidget *child, int start, int width, int whole_width, int height)
{
  const gboolean mirrored = gtk_widget_get_direction (child) == GTK_TEXT_DIR_RTL;

  if (!gtk_widget_should_layout (child))
    return;

  gtk_widget_get_preferred_size (child, NULL, NULL);
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ mirrored ? whole_width - start - width : start, 0, width, height },
      -1);
}

static void
m24_dealer_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  M24Dealer *self = M24_DEALER (widget);
  const int ada_width = MIN (height, width / 4);
  int nut_width = 0;

  gtk_widget_measure (self->hazelnut, GTK_ORIENTATION_HORIZONTAL, -1, &nut_width, NULL, NULL, NULL);
  allocate_column (self->ada, 0, ada_width, width, height);
  allocate_column (self->hazelnut, 0, MAX (ada_width, nut_width), width, height);
  allocate_column (self->bubble_room, ada_width, width - ada_width, width, height);
}

static void
ask_for_nudge (GtkWidget *dealer)
{
  gtk_widget_activate_action (dealer, "table.nudge", NULL);
}

static void
m24_dealer_dispose (GObject *object)
{
  m24_widget_unparent_children (object);

  G_OBJECT_CLASS (m24_dealer_parent_class)->dispose (object);
}

static void
m24_dealer_class_init (M24DealerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = m24_dealer_dispose;
  widget_class->size_allocate = m24_dealer_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "dealer");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/table/dealer.ui");
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, ada);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, bubble_room);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, bubble);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, undo_note);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, undo_news);
  gtk_widget_class_bind_template_child (widget_class, M24Dealer, hazelnut);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_nudge);
}

static void
m24_dealer_init (M24Dealer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_can_target (self->ada, TRUE);
  gtk_widget_set_cursor_from_name (self->ada, "pointer");
}

static void
set_text (M24Dealer *self, const char *text)
{
  gtk_label_set_label (self->bubble, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->bubble), text != NULL);
}

void
m24_dealer_say (M24Dealer *self, const char *text, M24Pose pose)
{
  static const char *const pictures[] = {
    [M24_POSE_WAITING] = "m24-ada-waiting", [M24_POSE_DEALING] = "m24-ada-dealing",
    [M24_POSE_HINTING] = "m24-ada-hinting", [M24_POSE_THINKING] = "m24-ada-thinking",
    [M24_POSE_PLEASED] = "m24-ada-pleased",
  };

  m24_art_set_icon_name (M24_ART (self->ada), pictures[pose]);
  set_text (self, text);
}

void
m24_dealer_add (M24Dealer *self, const char *text)
{
  const char *before = gtk_label_get_label (self->bubble);
  g_autofree char *both = g_strjoin ("\n", before, text, NULL);

  set_text (self, *before != '\0' ? both : text);
}

void
m24_dealer_offer_undo (M24Dealer *self, const char *news)
{
  gtk_label_set_label (self->undo_news, news != NULL ? news : "");
  gtk_widget_set_visible (self->undo_note, news != NULL);
}

void
m24_dealer_show_hazelnut (M24Dealer *self, gboolean is_earned)
{
  gtk_widget_set_visible (self->hazelnut, is_earned);
}
