#include "content/sp-facts.h"

#include "engine/sp-cause.h"
#include "engine/sp-mechanic.h"

#define OF_RUN TRUE
#define OF_PROFILE FALSE
/* clang-format off */
#define NUMBER(key, of, text) { key, SP_FACT_TYPE_NUMBER, of, text, SP_FACT_IDS_NONE, NULL }
#define FLAG(key, of, text) { key, SP_FACT_TYPE_FLAG, of, text, SP_FACT_IDS_NONE, NULL }
/* clang-format on */

static const char *const kinds[] = { "trial", "arcade", "challenge", "arena", NULL };
/* In the order of SpMode, and then the one for unranked runs. */
static const char *const modes[] = { "plain",       "challenge-mode", "practice", "daily", "versus",
                                     "custom-game", "path",           "rewound",  NULL };
/* In the order of SpMedal. */
static const char *const medals[] = { "none", "bronze", "silver", "gold", NULL };
/* From SP_FIRST_TWIST on; sp_fact_get_info() fills it. */
static const char *twists[SP_N_TWISTS + 1];

static const SpFactInfo facts[SP_N_FACTS] = {
  [SP_FACT_PLAYED] = { "played", SP_FACT_TYPE_ID, OF_RUN, "The difficulty or challenge of the run.",
                       SP_FACT_IDS_RULES, NULL },
  [SP_FACT_KIND] = { "kind", SP_FACT_TYPE_ID, OF_RUN, "The kind of rules that the run had.",
                     SP_FACT_IDS_KEYWORDS, kinds },
  [SP_FACT_CATEGORY] = { "category", SP_FACT_TYPE_ID, OF_RUN, "The category of the challenge.",
                         SP_FACT_IDS_CATEGORIES, NULL },
  [SP_FACT_STARS] = NUMBER ("stars", OF_RUN, "The stars of the difficulty or challenge."),
  [SP_FACT_MODE] = { "mode", SP_FACT_TYPE_ID, OF_RUN,
                     "How the run was played. A versus match or a rewound run counts only for a "
                     "condition that names its mode.",
                     SP_FACT_IDS_KEYWORDS, modes },
  [SP_FACT_ASSISTED] = FLAG ("assisted", OF_RUN, "Whether any assist was on."),
  [SP_FACT_WON] =
      FLAG ("won", OF_RUN, "Whether the run was won; in versus, whether a person won the match."),
  [SP_FACT_CAUSE] = { "cause", SP_FACT_TYPE_ID, OF_RUN, "What ended the run.", SP_FACT_IDS_KEYWORDS,
                      &sp_cause_nicks[SP_CAUSE_GOAL] },
  [SP_FACT_MEDAL] = { "medal", SP_FACT_TYPE_ID, OF_RUN, "The medal that the run earned.",
                      SP_FACT_IDS_KEYWORDS, medals },
  [SP_FACT_BEAT_GHOST] = FLAG ("beat_ghost", OF_RUN, "Whether the run beat a ghost."),
  [SP_FACT_SCORE] = NUMBER ("score", OF_RUN, "The run's final score."),
  [SP_FACT_LENGTH] = NUMBER ("length", OF_RUN, "The snake's length at the end."),
  [SP_FACT_LONGEST] = NUMBER ("longest", OF_RUN, "The snake's greatest length."),
  [SP_FACT_COVERAGE] = NUMBER (
      "coverage", OF_RUN, "The percentage of the floor that the snake covered at its longest."),
  [SP_FACT_TICKS] = NUMBER ("ticks", OF_RUN, "How many moves the run lasted."),
  [SP_FACT_SECONDS] = NUMBER ("seconds", OF_RUN, "How many whole seconds the run lasted."),
  [SP_FACT_TOP_SPEED] = NUMBER ("top_speed", OF_RUN, "The highest speed, in whole moves a second."),
  [SP_FACT_EATEN] = NUMBER ("eaten", OF_RUN, "Good food eaten."),
  [SP_FACT_ATE] = { "ate", SP_FACT_TYPE_NUMBER_BY_ID, OF_RUN, "How many of each food were eaten.",
                    SP_FACT_IDS_FOODS, NULL },
  [SP_FACT_TWISTS] =
      NUMBER ("twists", OF_RUN, "With how many different twists good food was eaten."),
  [SP_FACT_EATEN_WITH] = { "eaten_with", SP_FACT_TYPE_NUMBER_BY_ID, OF_RUN,
                           "Good food eaten while each twist was in force.", SP_FACT_IDS_KEYWORDS,
                           twists },
  [SP_FACT_HAZARDS_EATEN] = NUMBER ("hazards_eaten", OF_RUN, "Hazards eaten."),
  [SP_FACT_SEGMENTS_LOST] = NUMBER ("segments_lost", OF_RUN, "Segments lost to hazards."),
  [SP_FACT_COMBO] = NUMBER (
      "combo", OF_RUN, "The most good food in a row with at most 10 moves from each to the next."),
  [SP_FACT_LAST_MOMENT_BITES] = NUMBER (
      "last_moment_bites", OF_RUN, "Good food eaten on the last move before it would have gone."),
  [SP_FACT_TURNS] = NUMBER ("turns", OF_RUN, "Turns taken."),
  [SP_FACT_LEFT_TURNS] = NUMBER ("left_turns", OF_RUN, "Turns to the snake's own left."),
  [SP_FACT_RIGHT_TURNS] = NUMBER ("right_turns", OF_RUN, "Turns to the snake's own right."),
  [SP_FACT_CLOSE_CALLS] =
      NUMBER ("close_calls", OF_RUN,
              "Turns away from an edge, wall, body or lethal food that was one cell ahead."),
  [SP_FACT_TAIL_CHASE] = NUMBER (
      "tail_chase", OF_RUN, "The most moves in a row into the cell that the tail was leaving."),
  [SP_FACT_CROSSINGS] = NUMBER ("crossings", OF_RUN, "Moves through the snake's own body."),
  [SP_FACT_WRAPS] = NUMBER ("wraps", OF_RUN, "Moves across an edge that wraps."),
  [SP_FACT_PORTALS] = NUMBER ("portals", OF_RUN, "Moves through a portal."),
  [SP_FACT_CORNERS] =
      NUMBER ("corners", OF_RUN, "How many of the four corners of the board were visited."),
  [SP_FACT_SNAKES] = NUMBER ("snakes", OF_RUN, "How many snakes played."),
  [SP_FACT_PEOPLE] = NUMBER ("people", OF_RUN, "How many of the snakes were steered by people."),
  [SP_FACT_BOT_SKILL] = NUMBER (
      "bot_skill", OF_RUN, "In versus, the skill of the best bot, from 1 to 3; 0 with no bot."),
  [SP_FACT_ROUNDS_LOST] = NUMBER (
      "rounds_lost", OF_RUN, "In versus, the rounds that went to others than the match's winner."),

  [SP_FACT_PLAYER_LEVEL] = NUMBER ("level", OF_PROFILE, "The player's level."),
  [SP_FACT_PRESTIGE] = NUMBER ("prestige", OF_PROFILE, "The player's prestige rank."),
  [SP_FACT_FISHING] = NUMBER ("fishing", OF_PROFILE, "The player's fishing rank."),
  [SP_FACT_RUNS] = NUMBER ("runs", OF_PROFILE, "Runs finished, in all."),
  [SP_FACT_WINS] = NUMBER ("wins", OF_PROFILE, "Runs won, in all."),
  [SP_FACT_WINS_OF] = { "wins_of", SP_FACT_TYPE_NUMBER_BY_ID, OF_PROFILE,
                        "Wins of each difficulty or challenge.", SP_FACT_IDS_RULES, NULL },
  [SP_FACT_DEATHS_BY] = { "deaths_by", SP_FACT_TYPE_NUMBER_BY_ID, OF_PROFILE,
                          "Runs lost to each cause.", SP_FACT_IDS_KEYWORDS,
                          &sp_cause_nicks[SP_CAUSE_GOAL] },
  [SP_FACT_TOTAL_SCORE] = NUMBER ("total_score", OF_PROFILE, "The scores of all runs together."),
  [SP_FACT_TOTAL_EATEN] = NUMBER ("total_eaten", OF_PROFILE, "Good food eaten in all runs."),
  [SP_FACT_TOTAL_ATE] = { "total_ate", SP_FACT_TYPE_NUMBER_BY_ID, OF_PROFILE,
                          "How many of each food were eaten in all runs.", SP_FACT_IDS_FOODS,
                          NULL },
  [SP_FACT_TOTAL_TICKS] = NUMBER ("total_ticks", OF_PROFILE, "Moves made in all runs."),
  [SP_FACT_TOTAL_PORTALS] =
      NUMBER ("total_portals", OF_PROFILE, "Moves through a portal in all runs."),
  [SP_FACT_DAYS_PLAYED] =
      NUMBER ("days_played", OF_PROFILE, "On how many days a run was finished."),
  [SP_FACT_CHALLENGES_WON] =
      NUMBER ("challenges_won", OF_PROFILE, "Different challenges won, apart from daily ones."),
  [SP_FACT_SILVER_MEDALS] =
      NUMBER ("silver_medals", OF_PROFILE, "Challenges with a silver or gold medal."),
  [SP_FACT_GOLD_MEDALS] = NUMBER ("gold_medals", OF_PROFILE, "Challenges with a gold medal."),
  [SP_FACT_CATEGORY_WON] = { "category_won", SP_FACT_TYPE_NUMBER_BY_ID, OF_PROFILE,
                             "The percentage won of the challenges of each category.",
                             SP_FACT_IDS_CATEGORIES, NULL },
  [SP_FACT_WORLD_WON] = { "world_won", SP_FACT_TYPE_NUMBER_BY_ID, OF_PROFILE,
                          "The percentage won of the stops of each world.", SP_FACT_IDS_WORLDS,
                          NULL },
  [SP_FACT_WORLDS_WON] = NUMBER ("worlds_won", OF_PROFILE, "Worlds with every stop won."),
  [SP_FACT_PATH_WON] = NUMBER ("path_won", OF_PROFILE, "The percentage won of the Path's stops."),
  [SP_FACT_BEST_STREAK] =
      NUMBER ("best_streak", OF_PROFILE, "The most wins in a row in Challenge Mode."),
  [SP_FACT_DAILIES_WON] = NUMBER ("dailies_won", OF_PROFILE, "Different daily challenges won."),
  [SP_FACT_DAILY_STREAK] =
      NUMBER ("daily_streak", OF_PROFILE,
              "The most daily challenges in a row that were won on their own day."),
  [SP_FACT_MATCHES_WON] = NUMBER ("matches_won", OF_PROFILE, "Versus matches that a person won."),
  [SP_FACT_GHOSTS_BEATEN] = NUMBER ("ghosts_beaten", OF_PROFILE, "Runs that beat a ghost."),
  [SP_FACT_REWINDS] = NUMBER ("rewinds", OF_PROFILE, "How often a run was rewound."),
  [SP_FACT_REPLAYS_WATCHED] = NUMBER ("replays_watched", OF_PROFILE, "Replays watched."),
  [SP_FACT_LEVELS_SAVED] =
      NUMBER ("levels_saved", OF_PROFILE, "How often a level was saved from the editor."),
  [SP_FACT_ACHIEVEMENTS] = NUMBER ("achievements", OF_PROFILE, "Achievements won."),
};

const SpFactInfo *
sp_fact_get_info (SpFact fact)
{
  static gsize completed;

  if (g_once_init_enter (&completed))
    {
      for (guint i = 0; i < SP_N_TWISTS; i++)
        twists[i] = sp_mechanics[SP_FIRST_TWIST + i]->id;
      g_once_init_leave (&completed, 1);
    }
  return &facts[fact];
}

const char *
sp_fact_get_keyword (SpFact fact, guint index)
{
  return sp_fact_get_info (fact)->keywords[index];
}

guint
sp_fact_find_keyword (SpFact fact, const char *keyword)
{
  for (guint i = 0; sp_fact_get_keyword (fact, i) != NULL; i++)
    if (g_strcmp0 (sp_fact_get_keyword (fact, i), keyword) == 0)
      return i;
  return 0;
}

const char *const *
sp_list_achievement_icons (void)
{
  static const char *const icons[] = {
    "trophy",  "medal", "crown",    "star",     "apple",      "gem",      "skull",  "hourglass",
    "bolt",    "ghost", "cherries", "snake",    "ouroboros",  "flame",    "shield", "target",
    "compass", "maze",  "portal",   "puzzle",   "stopwatch",  "calendar", "swords", "rewind",
    "pencil",  "film",  "fish",     "mountain", "footprints", "scroll",   NULL
  };

  return icons;
}
