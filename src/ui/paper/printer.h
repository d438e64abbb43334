/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/classroom/worksheet.h"

/* A job for GTK's print dialog, which in a Flatpak is the portal. It fits the paper chosen there.
 */
GtkPrintOperation *m24_printer_new_job (M24Worksheet *worksheet);
