/* Unsaved work, kept until next time. Unlike a content file, it holds a level in any state. */

#pragma once

#include "draft/sp-level-file.h"

gboolean sp_draft_keep (SpDraft *draft, const SpLevelFile *file, const char *path, GError **error);
/* The restored draft is unsaved. Failure changes nothing. */
gboolean sp_draft_restore (SpDraft *draft, SpLevelFile *file, const char *path, GError **error);
