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

static char *
word_hinted_move (SpRun *run, const SpHint *hint)
{
  static const char *const moves[SP_N_DIRECTIONS] = { N_ ("Hint: go up."), N_ ("Hint: go right."),
                                                      N_ ("Hint: go down."),
                                                      N_ ("Hint: go left.") };

  if (!sp_run_has_choice_of_snakes (run))
    return g_strdup (_ (moves[hint->way]));
  /* Translators: a hint, and the snake that it is for, as in "Hint: go up. (Snake 2)". */
  return g_strdup_printf (_ ("%s (Snake %u)"), _ (moves[hint->way]), hint->snake + 1);
}

static char *
word_hint (SpRun *run)
{
  const SpHint *hint = sp_run_get_hint (run);

  if (hint == NULL)
    return g_strdup (sp_run_get_hint_state (run) == SP_HINT_SEEKING ? _ ("Looking for a hint…")
                                                                    : _ ("No hint was found."));
  if (hint->n_undos == 0)
    return word_hinted_move (run, hint);
  return g_strdup_printf (
      hint->is_lost ? ngettext ("This cannot be won. Hint: undo %u move.",
                                "This cannot be won. Hint: undo %u moves.", hint->n_undos)
                    : ngettext ("Hint: undo %u move.", "Hint: undo %u moves.", hint->n_undos),
      hint->n_undos);
}

char *
sp_remark_on_run (SpRun *run)
{
  const SpGame *game = sp_run_get_game (run);
  SpDeadEnd dead_end;

  if (sp_run_get_hint_state (run) != SP_HINT_NONE && sp_run_can_hint (run))
    return word_hint (run);
  if (sp_run_get_phase (run) != SP_PHASE_PLAYING || game->status != SP_STATUS_PLAYING)
    return NULL;

  dead_end = sp_run_get_dead_end (run);
  if (dead_end != SP_DEAD_END_NONE)
    return g_strdup (word_dead_end (dead_end, sp_run_can_undo (run)));
  return name_blended_twist (game);
}
