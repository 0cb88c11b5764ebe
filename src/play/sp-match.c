#include "play/sp-match.h"

#include "replay/sp-replay.h"

#include <glib/gi18n.h>

void
sp_match_init (SpMatch *match, const SpSeat seats[SP_MAX_PLAYERS])
{
  guint n_taken = 0;

  *match = (SpMatch){ .round = 1 };
  for (guint i = 0; i < SP_MAX_PLAYERS; i++)
    if (seats[i] != SP_SEAT_EMPTY)
      match->seats[n_taken++] = seats[i];
}

guint
sp_match_count_snakes (const SpMatch *match)
{
  guint count = 0;

  while (count < SP_MAX_PLAYERS && match->seats[count] != SP_SEAT_EMPTY)
    count++;
  return count;
}

guint
sp_match_count_seats (const SpMatch *match, SpSeat kind)
{
  guint count = 0;

  for (guint i = 0; match != NULL && i < SP_MAX_PLAYERS; i++)
    count += match->seats[i] == kind;
  return count;
}

int
sp_match_get_winner (const SpMatch *match)
{
  for (int i = 0; i < SP_MAX_PLAYERS; i++)
    if (match->wins[i] >= SP_ROUNDS_TO_WIN)
      return i;
  return -1;
}

gboolean
sp_match_is_over (const SpMatch *match, const SpGame *last_round)
{
  return last_round->status != SP_STATUS_PLAYING
         && (sp_match_get_winner (match) >= 0 || last_round->cause == SP_CAUSE_FORFEIT
             || match->round >= SP_REPLAY_MAX_ROUNDS);
}

int
sp_match_find_snake (const SpMatch *match, const SpInput *input)
{
  guint n_people = 0;
  guint n_pads = 0;
  int first_person = -1;

  for (guint i = 0; i < sp_match_count_snakes (match); i++)
    {
      SpSeat seat = match->seats[i];

      if (sp_seat_is_bot (seat))
        continue;
      if (seat == input->source && (seat != SP_SEAT_GAMEPAD || n_pads++ == input->pad))
        return (int) i;
      if (n_people++ == 0)
        first_person = (int) i;
    }
  return n_people == 1 || input->source == SP_SEAT_EMPTY ? first_person : -1;
}

char *
sp_match_name_snake (const SpMatch *match, guint snake)
{
  if (sp_seat_is_bot (match->seats[snake]))
    /* Translators: a kind of bot and the number of its snake, as in "Expert Bot 2". */
    return g_strdup_printf (C_ ("bot name", "%s %u"), sp_seat_get_label (match->seats[snake]),
                            snake + 1);
  return g_strdup_printf (_ ("Player %u"), snake + 1);
}

SpRules *
sp_arena_seat (const SpRules *arena, guint n_snakes)
{
  SpRules *seated = sp_rules_copy (arena);
  g_autofree SpTile *tiles = sp_map_read (arena);
  g_autoptr (GStrvBuilder) bodies = g_strv_builder_new ();
  guint n_heads = sp_rules_count_snakes (arena);
  guint head = 0;

  for (SpTile *tile = tiles; tile < tiles + (gsize) arena->width * arena->height; tile++)
    {
      if (tile->kind != SP_TILE_HEAD)
        continue;
      if (++head >= n_snakes && head < n_heads)
        *tile = sp_tile_new (SP_TILE_FLOOR);
      else if (arena->bodies != NULL)
        g_strv_builder_add (bodies, arena->bodies[head - 1]);
    }
  sp_map_write (seated, tiles, arena->width, arena->height);
  if (arena->bodies != NULL)
    {
      g_strfreev (seated->bodies);
      seated->bodies = g_strv_builder_end (bodies);
    }
  return seated;
}

const char *
sp_seat_get_label (SpSeat seat)
{
  static const char *const labels[SP_N_SEATS] = {
    [SP_SEAT_EMPTY] = N_ ("Nobody"),
    [SP_SEAT_ARROWS] = N_ ("Arrow Keys"),
    [SP_SEAT_WASD] = N_ ("W A S D"),
    [SP_SEAT_IJKL] = N_ ("I J K L"),
    [SP_SEAT_KEYPAD] = N_ ("Keypad"),
    [SP_SEAT_GAMEPAD] = N_ ("Gamepad"),
    [SP_SEAT_BOT_BEGINNER] = N_ ("Beginner Bot"),
    [SP_SEAT_BOT_INTERMEDIATE] = N_ ("Skilled Bot"),
    [SP_SEAT_BOT_EXPERT] = N_ ("Expert Bot"),
  };

  return _ (labels[seat]);
}

static const char *const seat_nicks[SP_N_SEATS] = {
  "nobody",       "arrows",           "wasd",       "ijkl", "keypad", "gamepad",
  "bot-beginner", "bot-intermediate", "bot-expert",
};

const char *
sp_seat_to_nick (SpSeat seat)
{
  return seat_nicks[seat];
}

SpSeat
sp_seat_from_nick (const char *nick)
{
  for (SpSeat seat = 0; seat < SP_N_SEATS; seat++)
    if (g_str_equal (nick, seat_nicks[seat]))
      return seat;
  return SP_SEAT_EMPTY;
}

const char *
sp_seats_find_fault (const SpSeat seats[SP_MAX_PLAYERS], const SpRules *arena)
{
  SpMatch match;

  sp_match_init (&match, seats);
  if (sp_match_count_snakes (&match) < 2)
    return _ ("A match needs at least two snakes.");
  if (sp_match_count_snakes (&match) > sp_rules_count_snakes (arena))
    return _ ("This arena has no room for so many snakes.");

  for (guint i = 0; i < sp_match_count_snakes (&match); i++)
    for (guint j = 0; j < i; j++)
      if (match.seats[i] == match.seats[j] && match.seats[i] < SP_SEAT_GAMEPAD)
        return _ ("Two players cannot share the same keys.");
  return NULL;
}
