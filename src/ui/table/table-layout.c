/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/table/table-layout.h"

#include "ui/widgets/widget-util.h"

#define MAX_WIDTH 800
#define MAX_SCOREPAD_WIDTH 520
#define MIN_SCOREPAD_WIDTH 170
#define MAX_DEALER_HEIGHT 124
#define MIN_GAP 4
#define MAX_GAP 22

/* With less spare height than this, the scorepad shares a row with the buttons. */
#define COMFORTABLE_SPARE 150

/* Narrower than this, the cards lie in two rows, with felt to spare beside them. */
#define PHONE_WIDTH 440

typedef enum
{
  DEALER,
  CARDS,
  TOKENS,
  SCOREPAD,
  BUTTONS,
  N_PARTS
} Part;

typedef struct
{
  GtkWidget *widgets[N_PARTS];
  GtkAllocation boxes[N_PARTS];
  int n_rows;
} Plan;

/* Sets every width, and the least heights. */
static Plan
make_plan (GtkWidget *table, int width, gboolean share_row)
{
  const int column = MIN (width, MAX_WIDTH);
  GtkWidget *child = gtk_widget_get_first_child (table);
  Plan plan = { .n_rows = N_PARTS };
  int buttons_width;

  for (Part part = 0; part < N_PARTS; part++, child = gtk_widget_get_next_sibling (child))
    {
      const int part_width = part == SCOREPAD ? MIN (column, MAX_SCOREPAD_WIDTH) : column;

      plan.widgets[part] = child;
      plan.boxes[part] = (GtkAllocation){ .x = (width - part_width) / 2, .width = part_width };
    }

  buttons_width =
      m24_widget_get_natural_size (plan.widgets[BUTTONS], GTK_ORIENTATION_HORIZONTAL, -1);
  if (share_row && column - buttons_width >= MIN_SCOREPAD_WIDTH)
    {
      plan.n_rows--;
      plan.boxes[SCOREPAD].x = (width - column) / 2;
      plan.boxes[SCOREPAD].width = column - buttons_width - 2 * MIN_GAP;
      plan.boxes[BUTTONS].x = (width + column) / 2 - buttons_width;
      plan.boxes[BUTTONS].width = buttons_width;
    }

  for (Part part = 0; part < N_PARTS; part++)
    plan.boxes[part].height = m24_widget_get_minimum_size (
        plan.widgets[part], GTK_ORIENTATION_VERTICAL, plan.boxes[part].width);

  if (plan.n_rows < N_PARTS)
    plan.boxes[SCOREPAD].height = plan.boxes[BUTTONS].height =
        MAX (plan.boxes[SCOREPAD].height, plan.boxes[BUTTONS].height);
  return plan;
}

static int
total_height (const Plan *plan)
{
  int height = (plan->n_rows - 1) * MIN_GAP;

  for (int row = 0; row < plan->n_rows; row++)
    height += plan->boxes[row].height;
  return height;
}

/* Grows a part toward @limit, and returns how much of @spare that took. */
static int
grow (GtkAllocation *box, int limit, int spare)
{
  const int growth = CLAMP (limit - box->height, 0, MAX (spare, 0));

  box->height += growth;
  return growth;
}

/* Puts the tokens in a column beside the cards, which take over their row, if they fit there. */
static void
put_tokens_beside_cards (Plan *plan, gboolean is_mirrored)
{
  GtkAllocation cards = plan->boxes[CARDS];
  const int width =
      m24_widget_get_minimum_size (plan->widgets[TOKENS], GTK_ORIENTATION_HORIZONTAL, -1);

  cards.width -= width;
  cards.height = plan->boxes[TOKENS].y + plan->boxes[TOKENS].height - cards.y;
  if (m24_widget_get_minimum_size (plan->widgets[TOKENS], GTK_ORIENTATION_VERTICAL, width) >
          cards.height ||
      m24_widget_get_minimum_size (plan->widgets[CARDS], GTK_ORIENTATION_HORIZONTAL, -1) >
          cards.width ||
      m24_widget_get_natural_size (plan->widgets[CARDS], GTK_ORIENTATION_VERTICAL, cards.width) <=
          plan->boxes[CARDS].height)
    return;

  plan->boxes[TOKENS] = (GtkAllocation){ is_mirrored ? cards.x : cards.x + cards.width, cards.y,
                                         width, cards.height };
  cards.x += is_mirrored ? width : 0;
  plan->boxes[CARDS] = cards;
}

void
m24_table_layout_measure (GtkWidget *table,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  *minimum = 0;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    for (GtkWidget *child = gtk_widget_get_first_child (table); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      *minimum = MAX (*minimum, m24_widget_get_minimum_size (child, orientation, -1));
  else
    {
      const Plan plan = make_plan (table, for_size < 0 ? MAX_WIDTH : for_size, TRUE);

      *minimum = total_height (&plan);
    }
  *natural = *minimum;
}

void
m24_table_layout_allocate (GtkWidget *table, int width, int height, gboolean allows_vertical_tokens)
{
  Plan plan = make_plan (table, width, FALSE);
  int spare;
  int gap;
  int y;

  if (height - total_height (&plan) < COMFORTABLE_SPARE)
    plan = make_plan (table, width, TRUE);

  spare = height - total_height (&plan);
  spare -= grow (&plan.boxes[DEALER], MIN (MAX_DEALER_HEIGHT, width / 4),
                 (spare - COMFORTABLE_SPARE) / 4);
  spare -= grow (&plan.boxes[CARDS],
                 m24_widget_get_natural_size (plan.widgets[CARDS], GTK_ORIENTATION_VERTICAL,
                                              plan.boxes[CARDS].width),
                 spare - MAX (spare - COMFORTABLE_SPARE, 0) / 4);
  gap = CLAMP (spare / plan.n_rows, 0, MAX_GAP - MIN_GAP);
  y = MAX (spare - gap * (plan.n_rows - 1), 0) / 2;

  for (int part = 0; part < N_PARTS; part++)
    {
      plan.boxes[part].y = part < plan.n_rows ? y : plan.boxes[part - 1].y;
      y += plan.boxes[part].height + MIN_GAP + gap;
    }

  if (allows_vertical_tokens && width < PHONE_WIDTH)
    put_tokens_beside_cards (&plan, gtk_widget_get_direction (table) == GTK_TEXT_DIR_RTL);
  if (plan.n_rows < N_PARTS && !gtk_widget_get_child_visible (plan.widgets[BUTTONS]))
    plan.boxes[SCOREPAD].width = MIN (width, MAX_WIDTH);

  for (int part = 0; part < N_PARTS; part++)
    gtk_widget_size_allocate (plan.widgets[part], &plan.boxes[part], -1);
}
