#include "play/sp-remark.h"

#include "engine/sp-mechanic.h"

#include <glib/gi18n.h>

static const char *
word_dead_end (SpDeadEnd dead_end, gboolean can_undo)
{
  if (dead_end == SP_DEAD_END_NO_MOVE)
    return can_undo ? _ ("No move is left. Backspace undoes the last.") : _ ("No move is left.");
  return can_undo ? _ ("This slide never ends. Backspace undoes it.")
                  : _ ("This slide never ends.");
}

static char *
name_blended_twist (const SpGame *game)
{
  SpMechanicSet blended = sp_rules_get_blended_twists (game->rules) & game->in_force;
  const SpMechanic *twist = blended != 0 ? sp_mechanics[sp_mechanic_set_pop (&blended)] : NULL;

  /* Translators: a twist's name, and a sentence that explains it. */
  return twist != NULL ? g_strdup_printf (_ ("%s! %s"), _ (twist->name), _ (twist->help)) : NULL;
}

char *
sp_remark_on_run (SpRun *run)
{
  const SpGame *game = sp_run_get_game (run);
  SpDeadEnd dead_end;

  if (sp_run_get_phase (run) != SP_PHASE_PLAYING || game->status != SP_STATUS_PLAYING)
    return NULL;

  dead_end = sp_run_get_dead_end (run);
  if (dead_end != SP_DEAD_END_NONE)
    return g_strdup (word_dead_end (dead_end, sp_run_can_undo (run)));
  return name_blended_twist (game);
}
