/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/players/players.h"

/* Export and Import for whoever is playing. An import first says what it would add. */
#define M24_TYPE_IMPORT_EXPORT_BOX (m24_import_export_box_get_type ())
G_DECLARE_FINAL_TYPE (
    M24ImportExportBox, m24_import_export_box, M24, IMPORT_EXPORT_BOX, AdwPreferencesGroup)

/* NULL drops any import that is under way. */
void m24_import_export_box_set_players (M24ImportExportBox *self, M24Players *players);
