/* Drafts drawn as the small text boards of sp-test-board.h. */

#pragma once

#include "draft/sp-draft.h"
#include "support/sp-test-board.h"

/* Its goal is to eat whatever good food the map has, and to leave by any exit. */
static inline SpDraft *
draw_draft (const char *map)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (map);
  g_autoptr (SpRules) level = sp_level_new_copy (rules);
  SpDraft *draft = sp_draft_new ();

  level->goal.clear = sp_level_places_good_food (level);
  level->goal.exit = sp_level_has_tile (level, SP_TILE_EXIT);
  sp_draft_load (draft, level, NULL);
  return draft;
}

static inline void
drag (SpDraft *draft, SpBrush brush, SpSheetSpot from, SpSheetSpot to)
{
  sp_draft_begin_stroke (draft, &brush, from);
  sp_draft_extend_stroke (draft, to);
  sp_draft_end_stroke (draft);
}

static inline void
click (SpDraft *draft, SpTool tool, int x, int y)
{
  drag (draft, (SpBrush){ .tool = tool }, (SpSheetSpot){ x, y }, (SpSheetSpot){ x, y });
}

static inline void
set_twist (SpDraft *draft, SpMechanicId twist, gboolean on)
{
  g_autoptr (SpRules) level = sp_rules_copy (sp_draft_get_level (draft));

  sp_level_set_twist (level, twist, on);
  sp_draft_edit (draft, level, NULL);
}

static inline void
rename_draft (SpDraft *draft, const char *name)
{
  g_autoptr (SpRules) level = sp_rules_copy (sp_draft_get_level (draft));

  g_free (level->name);
  level->name = g_strdup (name);
  sp_draft_edit (draft, level, draft);
}

static inline char *
print_map (SpDraft *draft)
{
  const SpRules *level = sp_draft_get_level (draft);
  GString *text = g_string_new (level->map);

  for (guint row = level->height - 1; row > 0; row--)
    g_string_insert_c (text, (gssize) row * level->width, '/');
  return g_string_free (text, FALSE);
}

#define assert_map(draft, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *map_now = print_map (draft);                                                  \
    g_assert_cmpstr (map_now, ==, expected);                                                       \
  }                                                                                                \
  G_STMT_END
