/* Wins the run that is on screen, with real key presses.
 *
 * It plays a copy of the game beside the real one, and plans again when a key arrives late. Without
 * a clock ("on_key" rules, or the assist) it wins at once, and at the first try. With one, a busy
 * machine can cost it the run, which is filed like any other before it restarts.
 */

#pragma once

#include "engine/sp-rules.h"
#include "window/harness/sp-test-window.h"

/* For a run of one snake with a goal, that has not yet turned and is not over. The rules must be
 * shipped, daily, or in the player's folder. Returns how many runs were lost on the way. */
guint sp_test_win (SpTestApp *app);
/* The same for rules from elsewhere, such as the editor's. */
guint sp_test_win_rules (SpTestApp *app, const SpRules *rules);

/* Taps an arrow key for each of U, D, L and R, with no time between them. */
void sp_test_steer (const char *moves);
/* Waits until the run is over, and keys are no longer taken to be in flight. */
void sp_test_wait_for_result (SpTestApp *app);
