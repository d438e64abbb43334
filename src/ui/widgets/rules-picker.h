/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/math/rules.h"

/* Rows for the four tokens, powers, whole numbers and spare cards. One token always stays
 * on. It emits ::changed. Its property "missing-ops" is that of M24Rules. */
#define M24_TYPE_RULES_PICKER (m24_rules_picker_get_type ())
G_DECLARE_FINAL_TYPE (M24RulesPicker, m24_rules_picker, M24, RULES_PICKER, AdwPreferencesGroup)

/* With a target of 0. */
M24Rules m24_rules_picker_get_rules (M24RulesPicker *self);
void m24_rules_picker_set_rules (M24RulesPicker *self, M24Rules rules);

/* Keeps it in step with the solver's settings. */
void m24_rules_picker_bind_to_solver (M24RulesPicker *self, GSettings *settings);
