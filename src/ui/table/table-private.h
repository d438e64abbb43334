/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* From table-actions.c: the table's commands, as actions named "table.…", and the keys for them. */

void m24_table_class_install_actions (GtkWidgetClass *widget_class);
void m24_table_listen_to_keys (GtkWidget *table);
