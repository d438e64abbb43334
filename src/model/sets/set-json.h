/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/deal/hand-set.h"
#include "model/base/json-util.h"

/* With all its hands, so that loading it neither deals nor solves. */
JsonObject *m24_hand_set_to_json (const M24HandSet *self);

/* NULL unless @object, which may be NULL, is a set. */
M24HandSet *m24_hand_set_new_from_json (JsonObject *object);
