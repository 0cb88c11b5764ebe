/* The rules of gravity, on boards drawn as in support/sp-test-gravity.h. */

#include "support/sp-test-gravity.h"

#include <string.h>

typedef struct
{
  const char *name;
  const char *rows;
  const char *bodies;
  const char *line;
  SpGravityOutcome outcome;
  const char *after; /* or NULL not to look */
  SpGravityGoal goal;
} Case;

#define REFUSED SP_GRAVITY_REFUSED
#define SETTLED SP_GRAVITY_SETTLED
#define WON SP_GRAVITY_WON
#define FELL SP_GRAVITY_LOST_FELL

static const Case cases[] = {
  { "start/settles", "X.@ ... ###", "L", "", SETTLED, "... .11 ###", { 0 } },
  { "start/falls-out", ".@ .X ##", "L", "", WON, ".. .. ##", { 0 } },
  { "refuse/edge", "X.@ ###", "L", "R", REFUSED, ".11 ###", { 0 } },
  { "refuse/bottom-edge", "..X #.@", "LUL", "D", REFUSED, NULL, { 0 } },
  { "refuse/wall", "X.@ ###", "L", "D", REFUSED, ".11 ###", { 0 } },
  { "refuse/spikes", "X.@^ ####", "L", "R", REFUSED, ".11^ ####", { 0 } },
  { "refuse/own-tail", "X.. ..@ ###", "LUR", "U", REFUSED, ".11 .11 ###", { 0 } },
  { "refuse/snake-that-left", ".@.@X #####", "L,L", "2RR", REFUSED, "11... #####", { 0 } },
  { "push/row", ".@oo.X ######", "L", "R", SETTLED, ".11oo. ######", { 0 } },
  { "push/snake", ".@.@.X ######", "L,L", "R", SETTLED, ".1122. ######", { 0 } },
  { "push/into-exit", ".@.@X #####", "L,L", "R", SETTLED, ".11.. #####", { 0 } },
  { "push/food-blocks", ".@oaX #####", "L", "R", REFUSED, "11oa. #####", { 0 } },
  { "push/spikes-block", ".@o^X #####", "L", "R", REFUSED, NULL, { 0 } },
  { "push/body-blocks", "X.... A..@A #####", "LL", "R", REFUSED, NULL, { 0 } },
  { "push/tail-makes-room", "A.@A.X ######", "L", "R", SETTLED, ".o11o. ######", { 0 } },
  { "push/growing-tail-blocks", "A@gA.X ######", "", "RR", REFUSED, "o11o.. ######", { 0 } },
  { "push/crate-sinks", "X.@o. ####.", "L", "R", SETTLED, "..11. ####.", { 0 } },
  { "hold/food", "X.@ ..a", "L", "", SETTLED, ".11 ..a", { 0 } },
  { "hold/spikes-hold-a-crate", "X.@ ..o ..^", "L", "", SETTLED, ".11 ..o ..^", { 0 } },
  { "hold/not-each-other", "AX .@ A. .. ##", "L", "", SETTLED, ".. o. 11 o. ##", { 0 } },
  { "lose/spikes", "X.@.. ###^^", "L", "RR", SP_GRAVITY_LOST_SPIKES, "..... ###11", { 0 } },
  { "lose/water", "X.@.. ###..", "L", "RR", FELL, "..... ###..", { 0 } },
  { "lose/spikes-before-exit", ".@ ^X", "L", "", SP_GRAVITY_LOST_SPIKES, NULL, { 0 } },
  { "lose/lethal", "X.@! ####", "L", "R", SP_GRAVITY_LOST_LETHAL, NULL, { 0 } },
  { "lose/poison", "X.@t ####", "L", "R", SP_GRAVITY_LOST_POISON, "...1 ####", { 0 } },
  { "lose/endless-fall", "X.1 .@. .#. ..1", "", "R", FELL, NULL, { 0 } },
  { "eat/grows-at-once", ".@aX ####", "L", "R", SETTLED, "111. ####", { 0 } },
  { "eat/owes-growth", ".@g...X #######", "L", "RRRR", SETTLED, ".11111. #######", { 0 } },
  { "eat/cut", "..@tX #####", "LL", "R", SETTLED, "..11. #####", { 0 } },
  { "exit/closed-is-air", ".@Xa ####", "L", "R", SETTLED, ".11a ####", { .clear = TRUE } },
  { "exit/opens", ".@aX ####", "L", "RR", WON, NULL, { .clear = TRUE } },
  { "exit/needs-a-move", "@X.@a #####", ",", "R2R", SETTLED, ".1.22 #####", { .clear = TRUE } },
  { "exit/meals-add-up", "@nXn@ #####", ",", "R2LL1R", WON, NULL, { .eat = 2 } },
  { "exit/score", "..@ataX #######", "LL", "RRRR", SETTLED, NULL, { .score = 11 } },
  { "exit/length", "@aX@ ####", ",", "RR2L", WON, NULL, { .length = 2 } },
  { "exit/plates", "X@op ####", "", "RLL", WON, NULL, { .plates = TRUE } },
  { "exit/plates-unpressed", "X@op ####", "", "L", SETTLED, NULL, { .plates = TRUE } },
  { "exit/moves", "X@. ###", "", "LRL", WON, NULL, { .moves = 3 } },
  { "portal/carries", ".@1..1.X ########", "L", "R", SETTLED, "....11.. ########", { 0 } },
  { "portal/once", ".@1..1.X ########", "L", "RR", SETTLED, ".....11. ########", { 0 } },
  { "portal/blocked", ".@1.#1.X ########", "L", "R", SETTLED, ".11.#... ########", { 0 } },
  { "portal/itself-blocks", ".@11X #####", "L", "R", SETTLED, ".11.. #####", { 0 } },
  { "portal/edge-blocks", "1.@1X #####", "L", "R", SETTLED, "..11. #####", { 0 } },
  { "portal/crate", "@o1.1X ######", "", "R", SETTLED, ".1..o. ######", { 0 } },
  { "portal/mid-fall", "@.1 1.. ..X", "", "", WON, NULL, { 0 } },
  { "door/closed", "k@dX ####", "", "R", REFUSED, NULL, { 0 } },
  { "door/needs-every-key", "kk@dX #####", "", "LRR", REFUSED, NULL, { 0 } },
  { "door/key", "k@dX ####", "", "LRRR", WON, NULL, { 0 } },
  { "door/key-in-mid-fall", "@ k d X", "", "", WON, NULL, { 0 } },
  { "door/plate-drops-a-crate", "@p.o ###q X###", "", "R", SETTLED, ".1.. ###o .###", { 0 } },
  { "door/stays-open-while-filled", "@pq.X #####", "", "RR", SETTLED, "..1.. #####", { 0 } },
  { "door/closes-when-empty", "@pq.X #####", "", "RRR", SETTLED, "..#1. #####", { 0 } },
  { "crumble/holds", ".@..X ##%##", "L", "RR", SETTLED, "..11. #####", { 0 } },
  { "crumble/goes", ".@...X ##%###", "L", "RRR", SETTLED, "...11. ##.###", { 0 } },
};

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (SpGravityState) state = sp_test_gravity_new (c->rows, c->bodies, &c->goal);
  SpGravityTrace trace;
  SpGravityOutcome outcome = sp_gravity_state_settle (state, &trace);
  g_autofree char *after = NULL;

  if (*c->line != '\0')
    {
      g_assert_cmpint (outcome, ==, SETTLED);
      outcome = sp_test_gravity_play (state, c->line);
    }
  g_assert_cmpint (outcome, ==, c->outcome);
  after = sp_test_gravity_draw (state);
  if (c->after != NULL)
    g_assert_cmpstr (after, ==, c->after);
}

static void
assert_same (const SpGravityState *a, const SpGravityState *b)
{
  const SpGravityLevel *level = a->level;

  g_assert_cmpmem (a->filling, level->n_spots * sizeof (guint16), b->filling,
                   level->n_spots * sizeof (guint16));
  g_assert_cmpuint (a->counts.eaten, ==, b->counts.eaten);
  g_assert_cmpuint (a->counts.n_snakes, ==, b->counts.n_snakes);
  for (guint i = 0; i < level->n_pieces; i++)
    {
      g_assert_cmpuint (a->pieces[i].length, ==, b->pieces[i].length);
      g_assert_cmpuint (a->pieces[i].owed, ==, b->pieces[i].owed);
      for (guint j = 0; j < a->pieces[i].length; j++)
        g_assert_cmpint (sp_gravity_piece_get_spot (&a->pieces[i], j), ==,
                         sp_gravity_piece_get_spot (&b->pieces[i], j));
    }
}

static void
assert_trace_leads (const SpGravityState *from, const SpGravityTrace *trace, SpGravityState *to)
{
  for (guint i = 0; i < from->level->n_pieces; i++)
    {
      int spot = from->pieces[i].first;

      for (const SpGravityStep *step = trace->steps; step < trace->steps + trace->n_steps; step++)
        {
          int shift = step->dy * from->level->stride + step->dx;

          if (step->piece != i)
            continue;
          spot += step->kind == SP_GRAVITY_STEP_DROP ? shift * (int) step->count : shift;
          if (step->kind == SP_GRAVITY_STEP_LEAVE || step->kind == SP_GRAVITY_STEP_SINK)
            spot = 0;
        }
      g_assert_cmpint (spot, ==, to->pieces[i].first);
    }
}

/* One state only ever moves. The other is packed, loaded and taken back at every step. */
static void
test_random_play (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  SpGravityTrace trace;

  for (guint i = 0; i < 3000; i++)
    {
      g_autofree char *text = NULL;
      g_autoptr (SpGravityState) state = sp_test_gravity_new_random (random, &text);
      g_autoptr (SpGravityState) twin = sp_gravity_state_new (state->level);
      SpGravityOutcome outcome = sp_gravity_state_settle (state, NULL);

      for (guint j = 0; j < 40 && outcome <= SETTLED; j++)
        {
          guint snake = g_rand_int_range (random, 0, (int) state->level->n_snakes);
          SpDirection way = g_rand_int_range (random, 0, SP_N_DIRECTIONS);

          sp_gravity_state_copy_into (twin, state);
          if (sp_gravity_state_move (twin, snake, way, NULL) != REFUSED)
            sp_gravity_state_take_back (twin);
          assert_same (state, twin);

          outcome = sp_gravity_state_move (state, snake, way, &trace);
          if (outcome != REFUSED)
            assert_trace_leads (twin, &trace, state);
          g_assert_cmpint (sp_gravity_state_move (twin, snake, way, &trace), ==, outcome);
          assert_same (state, twin);
        }
    }
}

static void
test_largest_board (void)
{
  const int stride = SP_MAX_BOARD_SIDE + 1;
  g_autofree char *rows = g_strnfill (stride * SP_MAX_BOARD_SIDE - 1, '.');
  g_autofree char *body = g_strnfill (99, 'L');
  g_autoptr (SpGravityState) state = NULL;
  g_autoptr (SpGravityState) twin = NULL;
  SpGravityTrace trace;

  for (int y = 1; y < SP_MAX_BOARD_SIDE; y++)
    rows[y * stride - 1] = ' ';
  memset (&rows[stride * 199], '#', SP_MAX_BOARD_SIDE);
  memset (&rows[stride * 100], 'o', 150);
  memset (&rows[stride * 101], 'o', 150);
  rows[99] = '@';
  rows[stride * 198 + 199] = 'X';
  state = sp_test_gravity_new (rows, body, NULL);
  g_assert_cmpint (sp_gravity_state_settle (state, &trace), ==, SETTLED);
  g_assert_true (trace.cut_short);
  g_assert_cmpint (sp_gravity_level_y (state->level, state->pieces[0].first), ==, 196);

  g_assert_cmpint (sp_test_gravity_play (state, "UURRDRRURRRRRRDRRRRRRRRRU"), ==, SETTLED);
  twin = sp_gravity_state_new (state->level);
  sp_gravity_state_copy_into (twin, state);
  assert_same (state, twin);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/gravity/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/gravity/random-play", test_random_play);
  g_test_add_func ("/gravity/largest-board", test_largest_board);
  return g_test_run ();
}
