/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/classroom/class-advice.h"

/* The sets that follow from a class's results. */

/* The hands that most missed, of which there must be some. */
M24HandSet *m24_follow_up_with_hardest (const M24ClassAdvice *advice);

/* Up to a dozen hands that need @skill, the easiest first, and always the same ones after @set. It
 * can take seconds. The result means nothing if it is cancelled. @cancel may be NULL. */
M24HandSet *m24_follow_up_with_skill (const M24HandSet *set,
                                      M24Skill skill,
                                      const M24CancelFlag *cancel);
