/* Replays to and from their file, which docs/files.md describes. */

#include "codec/sp-key.h"
#include "codec/sp-rules-codec.h"
#include "replay/sp-replay-private.h"
#include "json/sp-form.h"
#include "json/sp-json-io.h"

#include <glib/gi18n.h>

#define FORMAT_NAME "serpents-path-replay"
/* Version 2 differs only in being longer. A game that knows only version 1 then leaves the file
 * alone as too new, where it would otherwise set it aside as damaged. */
#define FORMAT_VERSION 2
#define MOST_TICKS_OF_VERSION_1 1000000
#define LONGEST_SEARCH (16 << 20)

/* By the number of their bit. */
static const char *const assist_nicks[] = { "half-speed", "long-timers", "two-keys", "on-key" };

static const SpForm text_form = { .type = SP_FORM_TEXT };
static const SpForm snake_members[] = {
  { "turns", SP_FORM_TEXT, .required = TRUE },
  { "score", SP_FORM_NUMBER, .required = TRUE, .max = G_MAXUINT },
  { "length", SP_FORM_NUMBER, .required = TRUE, .max = G_MAXUINT },
  { "eaten", SP_FORM_NUMBER, .required = TRUE, .max = G_MAXUINT },
  { 0 },
};
static const SpForm snake_form = { .type = SP_FORM_OBJECT, .inner = snake_members };
static const SpForm round_members[] = {
  { "seed", SP_FORM_NUMBER, .required = TRUE, .max = G_MAXUINT32 },
  { "status", SP_FORM_TEXT, .required = TRUE },
  { "cause", SP_FORM_TEXT, .required = FALSE },
  { "winner", SP_FORM_NUMBER, .max = SP_MAX_PLAYERS - 1 },
  { "ticks", SP_FORM_NUMBER, .required = TRUE, .max = SP_REPLAY_MAX_TICKS },
  { "time_us", SP_FORM_NUMBER, .required = TRUE },
  { "snakes", SP_FORM_ARRAY, .required = TRUE, .inner = &snake_form },
  { 0 },
};
static const SpForm round_form = { .type = SP_FORM_OBJECT, .inner = round_members };
static const SpForm replay_members[] = {
  { "version", SP_FORM_NUMBER, .required = TRUE },
  { "engine", SP_FORM_NUMBER, .required = TRUE },
  { "id", SP_FORM_TEXT, .required = TRUE },
  { "kind", SP_FORM_TEXT, .required = TRUE },
  { "players", SP_FORM_ARRAY, .max = SP_MAX_PLAYERS, .inner = &text_form },
  { "assists", SP_FORM_ARRAY, .inner = &text_form },
  { "rounds", SP_FORM_ARRAY, .required = TRUE, .max = SP_REPLAY_MAX_ROUNDS, .inner = &round_form },
  { "rules", SP_FORM_OBJECT, .required = TRUE },
  { 0 },
};

/* A lone player's are all there are. Under gravity, @ and a digit switch among that player's
 * snakes. */
static char *
format_turns (const SpRound *round, guint player, guint n_players)
{
  GString *text = g_string_new (NULL);
  guint snake = player;
  guint last_tick = 0;

  for (guint i = 0; i < round->turns->len; i++)
    {
      const SpTurn *turn = &g_array_index (round->turns, SpTurn, i);

      if (turn->snake % n_players != player)
        continue;
      if (turn->snake != snake)
        g_string_append_printf (text, "@%u", turn->snake + 1);
      snake = turn->snake;
      if (turn->tick - last_tick > 1)
        g_string_append_printf (text, "%u", turn->tick - last_tick);
      g_string_append_c (text, sp_direction_to_letter (turn->direction));
      last_tick = turn->tick;
    }
  return g_string_free (text, FALSE);
}

static void
write_round (JsonObject *object, const SpRound *round, guint n_snakes)
{
  const SpResult *result = &round->result;

  sp_member_set_number (object, "seed", round->seed);
  sp_member_set_text (object, "status", sp_status_to_nick (result->status));
  sp_member_set_text (object, "cause", sp_cause_to_nick (result->cause));
  if (result->winner >= 0)
    sp_member_set_number (object, "winner", result->winner);
  sp_member_set_number (object, "ticks", result->ticks);
  sp_member_set_number (object, "time_us", result->elapsed_us);
  for (guint i = 0; i < n_snakes; i++)
    {
      JsonObject *snake = sp_array_add_object (sp_member_ensure_array (object, "snakes"));
      g_autofree char *turns = format_turns (round, i, n_snakes);

      sp_member_set_number (snake, "score", result->snakes[i].score);
      sp_member_set_number (snake, "length", result->snakes[i].length);
      sp_member_set_number (snake, "eaten", result->snakes[i].eaten);
      sp_member_set_text (snake, "turns", turns);
    }
}

char *
sp_replay_to_string (const SpReplay *replay)
{
  g_autoptr (JsonObject) root = json_object_new ();

  sp_member_set_text (root, "format", FORMAT_NAME);
  sp_member_set_number (root, "version",
                        sp_replay_count_ticks (replay) > MOST_TICKS_OF_VERSION_1 ? FORMAT_VERSION
                                                                                 : 1);
  sp_member_set_number (root, "engine", sp_rules_get_engine (replay->rules));
  sp_member_set_text (root, "id", replay->rules->id);
  sp_member_set_text (root, "kind", sp_kind_to_nick (replay->rules->kind));
  sp_member_set_date (root, "date", replay->date);
  for (guint i = 0; i < replay->n_snakes; i++)
    json_array_add_string_element (sp_member_ensure_array (root, "players"), replay->players[i]);
  for (guint i = 0; i < G_N_ELEMENTS (assist_nicks); i++)
    if (replay->assists & (1u << i))
      json_array_add_string_element (sp_member_ensure_array (root, "assists"), assist_nicks[i]);
  for (guint i = 0; i < replay->n_rounds; i++)
    write_round (sp_array_add_object (sp_member_ensure_array (root, "rounds")), &replay->rounds[i],
                 replay->n_snakes);
  json_object_set_member (root, "rules", sp_rules_to_json (replay->rules));
  return sp_object_to_file_text (root, TRUE);
}

gboolean
sp_replay_save (const SpReplay *replay, const char *path, GError **error)
{
  g_autofree char *text = sp_replay_to_string (replay);

  return sp_write_durably (path, text, strlen (text), error);
}

static gboolean
refuse_value (const char *key, GError **error)
{
  g_set_error (error, SP_REPLAY_ERROR, SP_REPLAY_ERROR_INVALID,
               _ ("The replay’s “%s” is not valid."), key);
  return FALSE;
}

static gboolean
refuse_as_too_new (GError **error)
{
  g_set_error_literal (error, SP_REPLAY_ERROR, SP_REPLAY_ERROR_TOO_NEW,
                       _ ("The replay needs a newer version of the game."));
  return FALSE;
}

static gboolean
parse_turns (const char *text, guint snake, gboolean may_switch, SpRound *round)
{
  guint64 tick = 0;

  for (; *text != '\0'; text++)
    {
      SpDirection direction;
      SpTurn turn;
      guint64 wait;

      if (may_switch && text[0] == '@' && text[1] >= '1' && text[1] < '1' + SP_MAX_PLAYERS)
        {
          snake = text[1] - '1';
          text += 2;
        }
      wait = g_ascii_isdigit (*text) ? 0 : 1;
      for (; g_ascii_isdigit (*text) && wait <= SP_REPLAY_MAX_TICKS; text++)
        wait = wait * 10 + g_ascii_digit_value (*text);
      tick += wait;
      if (wait == 0 || tick > round->result.ticks || !sp_direction_from_letter (*text, &direction))
        return FALSE;
      turn = (SpTurn){ tick, snake, direction };
      g_array_append_val (round->turns, turn);
    }
  return TRUE;
}

static int
compare_turns (gconstpointer a, gconstpointer b)
{
  return (int) ((const SpTurn *) a)->tick - (int) ((const SpTurn *) b)->tick;
}

static gboolean
parse_status (const char *nick, SpStatus *status)
{
  for (*status = SP_STATUS_PLAYING; *status <= SP_STATUS_DRAW; (*status)++)
    if (g_str_equal (nick, sp_status_to_nick (*status)))
      return TRUE;
  return FALSE;
}

static gboolean
read_round (SpReplay *replay, JsonObject *object, GError **error)
{
  SpRound *round = sp_replay_add_round (replay, sp_member_get_number (object, "seed"));
  SpResult *result = &round->result;
  JsonArray *snakes = sp_member_get_array (object, "snakes");
  const char *cause = sp_member_get_text (object, "cause");
  JsonNode *winner = json_object_get_member (object, "winner");

  result->ticks = sp_member_get_number (object, "ticks");
  result->elapsed_us = sp_member_get_number (object, "time_us");
  result->winner =
      winner != NULL && !JSON_NODE_HOLDS_NULL (winner) ? (int) json_node_get_int (winner) : -1;
  if (!parse_status (sp_member_get_text (object, "status"), &result->status))
    return refuse_value ("status", error);
  if (cause != NULL && !sp_cause_from_nick (cause, &result->cause))
    return refuse_value ("cause", error);
  if (json_array_get_length (snakes) != replay->n_snakes)
    return refuse_value ("snakes", error);

  for (guint i = 0; i < replay->n_snakes; i++)
    {
      JsonObject *snake = json_array_get_object_element (snakes, i);

      result->snakes[i] = (SpSnakeResult){ sp_member_get_number (snake, "score"),
                                           sp_member_get_number (snake, "length"),
                                           sp_member_get_number (snake, "eaten") };
      if (!parse_turns (sp_member_get_text (snake, "turns"), i,
                        sp_rules_has_gravity (replay->rules), round))
        return refuse_value ("turns", error);
    }
  if (replay->n_snakes > 1)
    g_array_sort (round->turns, compare_turns);
  return TRUE;
}

static gboolean
read_rounds (SpReplay *replay, JsonArray *rounds, GError **error)
{
  guint n_rounds = json_array_get_length (rounds);
  guint64 ticks = 0;

  if (n_rounds == 0 || (n_rounds > 1 && replay->n_snakes == 1))
    return refuse_value ("rounds", error);

  for (guint i = 0; i < n_rounds; i++)
    {
      JsonObject *round = json_array_get_object_element (rounds, i);

      ticks += sp_member_get_number (round, "ticks");
      if (ticks > SP_REPLAY_MAX_TICKS)
        {
          g_set_error (error, SP_REPLAY_ERROR, SP_REPLAY_ERROR_LIMIT,
                       _ ("“%s” is over its limit of %llu."), "ticks",
                       (unsigned long long) SP_REPLAY_MAX_TICKS);
          return FALSE;
        }
      if (!read_round (replay, round, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_assists (JsonArray *nicks, SpAssists *assists, GError **error)
{
  for (guint i = 0; i < sp_array_get_length (nicks); i++)
    {
      guint bit = 0;

      while (!g_str_equal (assist_nicks[bit], json_array_get_string_element (nicks, i)))
        if (++bit == G_N_ELEMENTS (assist_nicks))
          return refuse_as_too_new (error);
      *assists |= 1u << bit;
    }
  return TRUE;
}

/* A newer file may be laid out in any way, so its version is looked at first. */
static gboolean
check_file (JsonObject *object, GError **error)
{
  if (g_strcmp0 (sp_member_get_text (object, "format"), FORMAT_NAME) != 0)
    {
      g_set_error_literal (error, SP_REPLAY_ERROR, SP_REPLAY_ERROR_INVALID,
                           _ ("The file is not a replay."));
      return FALSE;
    }
  if (sp_member_get_number (object, "version") > FORMAT_VERSION
      || sp_member_get_number (object, "engine") > SP_ENGINE_VERSION)
    return refuse_as_too_new (error);
  return sp_form_check (replay_members, object, error);
}

static SpRules *
read_rules (JsonObject *object, GError **error)
{
  g_autofree char *id = sp_normalize_id (sp_member_get_text (object, "id"));
  SpKind kind;

  if (id != NULL && sp_kind_from_nick (sp_member_get_text (object, "kind"), &kind))
    return sp_rules_from_json (json_object_get_member (object, "rules"), id, kind, error);

  refuse_value (id == NULL ? "id" : "kind", error);
  return NULL;
}

static SpReplay *
read_replay (JsonNode *root, GError **error)
{
  g_autoptr (SpReplay) replay = NULL;
  g_autoptr (SpRules) rules = NULL;
  g_autoptr (GDateTime) date = NULL;
  const char *players[SP_MAX_PLAYERS] = { NULL };
  SpAssists assists = SP_ASSIST_NONE;
  JsonObject *object =
      root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
  JsonArray *names;

  if (root == NULL || !check_file (object, error))
    return NULL;

  names = sp_member_get_array (object, "players");
  for (guint i = 0; i < sp_array_get_length (names); i++)
    players[i] = json_array_get_string_element (names, i);
  date = sp_member_get_date (object, "date");
  if (date == NULL)
    {
      refuse_value ("date", error);
      return NULL;
    }
  rules = read_rules (object, error);
  if (rules == NULL || !read_assists (sp_member_get_array (object, "assists"), &assists, error))
    return NULL;

  replay = sp_replay_new (rules, assists, players, date);
  if (!read_rounds (replay, sp_member_get_array (object, "rounds"), error))
    return NULL;
  return g_steal_pointer (&replay);
}

SpReplay *
sp_replay_read (const char *path, GError **error)
{
  g_autoptr (JsonNode) root = sp_json_load (path, error);

  return read_replay (root, error);
}

SpReplay *
sp_replay_load (const char *path, GError **error)
{
  g_autoptr (SpReplay) replay = sp_replay_read (path, error);

  return replay != NULL && sp_replay_verify (replay, error) ? g_steal_pointer (&replay) : NULL;
}

SpReplay *
sp_replay_parse (const char *data, gsize length, GError **error)
{
  g_autoptr (JsonNode) root = sp_json_parse (data, length, error);
  g_autoptr (SpReplay) replay = read_replay (root, error);

  return replay != NULL && sp_replay_verify (replay, error) ? g_steal_pointer (&replay) : NULL;
}

gboolean
sp_file_is_replay (const char *path)
{
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  gsize length = file != NULL ? MIN (g_mapped_file_get_length (file), LONGEST_SEARCH) : 0;

  return length > 0
         && g_strstr_len (g_mapped_file_get_contents (file), (gssize) length, "\"" FORMAT_NAME "\"")
                != NULL;
}
