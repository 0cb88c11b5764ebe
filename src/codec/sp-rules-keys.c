/* Fingerprints leave out whatever has its default and follow the order of these tables. So keys may
 * be added anywhere, but no default and no order of the keys that affect play may ever change. */

#include "codec/sp-rules-keys.h"

#include "codec/sp-mechanic-keys.h"

#include <glib/gi18n.h>

/* clang-format off */

#define FOOD(field) .offset = offsetof (SpFoodType, field)
#define RULES(field) .offset = offsetof (SpRules, field)
#define COUNT_FROM(least) .min = (least), .max = SP_MAX_COUNT
#define MILLIONTHS(least, most) .scale = SP_MILLION, .min = (least) * SP_MILLION, \
                                .max = (most) * SP_MILLION

const char *const sp_color_keys[] = {
  "floor", "floor_alt", "border", "wall", "portal", "exit", "head", "body", "tail", "eye",
  "snake_2", "snake_3", "snake_4", "food", "bonus_food", "poison_food", "effect_food", "leaf",
  "text", "danger", NULL,
};

static const char *const shapes[SP_N_SHAPES + 1] = {
  "circle", "apple", "star", "diamond", "skull", "hourglass", "bolt", "ghost", "cherries",
};
static const char *const animations[] = { "none", "glow", "pulse", NULL };
static const char *const effects[SP_N_EFFECTS] = { "slow", "fast", "phase", "double" };
static const char *const edges[] = { "kill", "wrap", NULL };

static const SpKey penalty_keys[] = {
  { "points", SP_KEY_NUMBER, 0, "The points lost. A score never falls below 0.",
    FOOD (penalty.points), COUNT_FROM (0) },
  { "per_score", SP_KEY_NUMBER, 0,
    "The points are lost once for each this much of the score, rounded up. 0 is just once.",
    FOOD (penalty.per_score), COUNT_FROM (0) },
};

static const SpKey shrink_keys[] = {
  { "min", SP_KEY_NUMBER, 0, "The fewest segments lost.", FOOD (shrink.min), COUNT_FROM (0) },
  { "divisor", SP_KEY_NUMBER, 0,
    "The length divided by this is lost, if that is more than min. 0 is always min.",
    FOOD (shrink.divisor), COUNT_FROM (0) },
};

static const SpKey effect_keys[] = {
  { "type", SP_KEY_KEYWORD, SP_KEY_REQUIRED,
    "slow and fast change the speed, phase lets the head pass through its own body, and double "
    "multiplies the points of food.",
    FOOD (effect.type), .min = SP_EFFECT_SLOW, .keywords = effects },
  { "ticks", SP_KEY_NUMBER, SP_KEY_REQUIRED, "For how many moves it lasts.",
    FOOD (effect.ticks), COUNT_FROM (1) },
  { "factor", SP_KEY_NUMBER, 0, "How many times slower, faster or richer.",
    FOOD (effect.factor), MILLIONTHS (1, 10), .fallback = 2 * SP_MILLION },
};

/* The first is for the foods section alone, and the last three for rules alone. */
#define N_PLACEMENT_KEYS 3
static const SpKey food_keys[] = {
  SP_EXTENDS_KEY,
  SP_NAME_KEY (SpFoodType, look.name),
  { "shape", SP_KEY_KEYWORD, SP_KEY_NOT_PLAY, "How it is drawn.",
    FOOD (look.shape), .keywords = shapes },
  { "color", SP_KEY_COLOR, SP_KEY_NOT_PLAY, "One of the theme's colors, or a color of its own.",
    FOOD (look.color), .fallback_text = "food", .keywords = sp_color_keys },
  { "animation", SP_KEY_KEYWORD, SP_KEY_NOT_PLAY, "How it moves while it waits.",
    FOOD (look.animation), .keywords = animations },
  { "points", SP_KEY_NUMBER, 0, "What eating it scores.", FOOD (points), COUNT_FROM (0) },
  { "grow", SP_KEY_NUMBER, 0, "How many segments it adds.", FOOD (grow), COUNT_FROM (0) },
  { "lifetime_ticks", SP_KEY_NUMBER, 0, "For how many moves it stays. 0 is for ever.",
    FOOD (lifetime_ticks), COUNT_FROM (0) },
  { "lethal", SP_KEY_FLAG, 0, "Whether eating it ends the run.", FOOD (lethal) },
  { "penalty", SP_KEY_GROUP, SP_KEY_OPTIONAL, "Points that eating it takes away.",
    SP_CHILDREN (penalty_keys) },
  { "shrink", SP_KEY_GROUP, SP_KEY_OPTIONAL,
    "Segments that eating it cuts from the tail. A snake cut to its head dies.",
    SP_CHILDREN (shrink_keys) },
  { "effect", SP_KEY_GROUP, SP_KEY_OPTIONAL, "What it does for a while after it is eaten.",
    SP_CHILDREN (effect_keys) },
  { "count", SP_KEY_NUMBER, 0, "How many are kept on the board, as far as they fit.",
    FOOD (count), COUNT_FROM (0) },
  { "chance", SP_KEY_NUMBER, SP_KEY_PERCENT,
    "How likely it is to appear at each draw of a special food. All chances add up to at most 1.",
    FOOD (chance), MILLIONTHS (0, 1) },
  { "distance", SP_KEY_SPAN, 0,
    "The nearest and the farthest that it appears from good food, in steps. Without it, anywhere.",
    FOOD (distance), COUNT_FROM (0) },
};

const SpKey sp_food_key = {
  NULL, SP_KEY_GROUP, 0, "A food, which difficulties and challenges can put on their boards.",
  .children = food_keys, .n_children = G_N_ELEMENTS (food_keys) - N_PLACEMENT_KEYS,
  .n_elsewhere = N_PLACEMENT_KEYS,
  .elsewhere = N_("Put it under “foods” inside a difficulty or challenge."),
};

const SpKey sp_rules_food_key = {
  NULL, SP_KEY_GROUP, 0, "How this food appears, and any of its own keys, changed for these rules.",
  .children = food_keys + 1, .n_children = G_N_ELEMENTS (food_keys) - 1,
};

static const SpKey body_key[] = {
  { NULL, SP_KEY_MOVES, .description = "The steps from a head to its tail, such as LLD." },
};

static const SpKey board_keys[] = {
  { "width", SP_KEY_NUMBER, 0, "Cells across, on a board with no map.",
    RULES (width), .min = 5, .max = SP_MAX_BOARD_SIDE, .fallback = 25, .choice = 1 },
  { "height", SP_KEY_NUMBER, 0, "Cells down, on a board with no map.",
    RULES (height), .min = 5, .max = SP_MAX_BOARD_SIDE, .fallback = 25, .choice = 1 },
  { "edges", SP_KEY_KEYWORD, 0, "Whether leaving the board kills, or wraps to the other side.",
    RULES (edges), .keywords = edges },
  { "map", SP_KEY_MAP, SP_KEY_BY_HAND,
    "Rows of equal length: . or a space is floor, # a wall, one of > < ^ v a head, a digit one end "
    "of a portal, X the exit, and any other letter a food or tile from the legend.",
    .max = SP_MAX_BOARD_SIDE, .choice = 2 },
  { "legend", SP_KEY_TABLE, SP_KEY_BY_HAND | SP_KEY_BY_LETTER,
    "The food or tile for each letter of the map. Such food never expires and is not refilled.",
    .children = &sp_legend_item_key, .n_children = 1 },
  { "bodies", SP_KEY_LIST, SP_KEY_BY_HAND,
    "Bent starting snakes, one for each head in reading order. It replaces start_length.",
    SP_CHILDREN (body_key) },
};

static const SpKey speed_keys[] = {
  { "moves_per_second", SP_KEY_NUMBER, 0, "The speed at the start. Give this or interval_ms.",
    RULES (speed.rate), MILLIONTHS (1, 60), .fallback = 8 * SP_MILLION, .choice = 1 },
  { "interval_ms", SP_KEY_NUMBER, 0, "The speed at the start, as milliseconds between moves.",
    RULES (speed.interval_us), .scale = 1000, .min = 17000, .max = 1000000, .choice = 2 },
  { "every_points", SP_KEY_NUMBER, 0, "The snake speeds up by one step for each this many points.",
    RULES (speed.every_points), COUNT_FROM (1) },
  { "step", SP_KEY_NUMBER, 0, "The moves a second that each speed-up adds.",
    RULES (speed.step), MILLIONTHS (0, 60), .fallback = SP_MILLION },
  { "max", SP_KEY_NUMBER, 0, "The moves a second at which speeding up stops.",
    RULES (speed.max), MILLIONTHS (1, 60), .fallback = 60 * SP_MILLION },
  { "on_key", SP_KEY_FLAG, 0, "With true there is no clock: each direction key is one move.",
    RULES (speed.on_key) },
};

static const SpKey goal_keys[] = {
  { "eat", SP_KEY_NUMBER, 0, "Eat this many good foods.", RULES (goal.eat), COUNT_FROM (1) },
  { "score", SP_KEY_NUMBER, 0, "Reach this score.", RULES (goal.score), COUNT_FROM (1) },
  { "length", SP_KEY_NUMBER, 0, "Grow to this length.", RULES (goal.length), COUNT_FROM (1) },
  { "survive_ticks", SP_KEY_NUMBER, 0, "Stay alive for this many moves.",
    RULES (goal.survive_ticks), COUNT_FROM (1) },
  { "clear", SP_KEY_FLAG, 0, "Eat all the good food that the map places.", RULES (goal.clear) },
  { "plates", SP_KEY_FLAG, 0, "Have every plate pressed at once.", RULES (goal.plates) },
  { "exit", SP_KEY_FLAG, 0, "Enter the exit, which opens once the other goals hold.",
    RULES (goal.exit) },
};

static const SpKey limit_keys[] = {
  { "ticks", SP_KEY_NUMBER, 0, "The most moves allowed.",
    RULES (limit.ticks), COUNT_FROM (1), .fallback = SP_UNLIMITED },
  { "turns", SP_KEY_NUMBER, 0, "The most turns allowed.",
    RULES (limit.turns), COUNT_FROM (0), .fallback = SP_UNLIMITED },
};

static const SpKey reward_keys[] = {
  { "xp_percent", SP_KEY_NUMBER, 0, "XP, as a percentage of what the player's level takes.",
    RULES (reward.xp_percent), COUNT_FROM (0) },
  { "prestige", SP_KEY_NUMBER, 0, "Prestige ranks.", RULES (reward.prestige), COUNT_FROM (0) },
  { "fishing", SP_KEY_NUMBER, 0, "Fishing ranks.", RULES (reward.fishing), COUNT_FROM (0) },
};

/* The last four are for challenges alone. */
#define N_CHALLENGE_KEYS 4
static const SpKey rules_keys[] = {
  SP_EXTENDS_KEY,
  SP_NAME_KEY (SpRules, name),
  SP_DESCRIPTION_KEY (SpRules),
  { "stars", SP_KEY_NUMBER, SP_KEY_NOT_PLAY, "How hard it is said to be, shown as rising bars.",
    RULES (stars), .min = 1, .max = 3, .fallback = 1 },
  SP_HIDDEN_KEY (SpRules, "With true it is left out of menus, and can still be extended."),
  { "board", SP_KEY_GROUP, 0, "The board: a size or a map.", SP_CHILDREN (board_keys) },
  { "start_length", SP_KEY_NUMBER, 0,
    "The snake's length at the start. Its body trails straight behind the head, and must fit.",
    RULES (start_length), COUNT_FROM (1), .fallback = 3 },
  { "speed", SP_KEY_GROUP, SP_KEY_ONE_CHOICE, "How fast the snake moves.",
    SP_CHILDREN (speed_keys) },
  { "foods", SP_KEY_TABLE, SP_KEY_BY_HAND,
    "The foods that appear, by id. With no count at all and none on the map, there is one regular.",
    .max = SP_MAX_FOODS_IN_RULES, .children = &sp_rules_food_key, .n_children = 1 },
  { "special_every_ticks", SP_KEY_NUMBER, 0,
    "Moves between draws of a special food, which happen while there is none on the board.",
    RULES (special_every_ticks), COUNT_FROM (1), .fallback = 10 },
  { "goal", SP_KEY_GROUP, SP_KEY_SPARSE,
    "What wins: all that are given must hold. A difficulty with a goal is a trial.",
    SP_CHILDREN (goal_keys) },
  { "limit", SP_KEY_GROUP, SP_KEY_SPARSE, "What loses the run when it is used up.",
    SP_CHILDREN (limit_keys) },
  { "twists", SP_KEY_GROUP, SP_KEY_BY_HAND | SP_KEY_CLOSED,
    "Changes to the rules of the whole game, each true, false or its settings.",
    SP_CHILDREN (sp_twist_keys) },
  { "reward", SP_KEY_GROUP, SP_KEY_SPARSE | SP_KEY_NOT_PLAY | SP_KEY_NOT_INHERITED,
    "What a win pays: every win of a trial, and the first of a challenge.",
    SP_CHILDREN (reward_keys) },
  { "category", SP_KEY_ID, SP_KEY_NOT_PLAY, "The id of its group in the list of challenges.",
    RULES (category), .fallback_text = "custom" },
  { "weight", SP_KEY_NUMBER, SP_KEY_NOT_PLAY, "Its share of random draws. 0 is never drawn.",
    RULES (weight), COUNT_FROM (0), .fallback = 20 },
  { "seed", SP_KEY_NUMBER, SP_KEY_NOT_INHERITED, "Fixes the food, so that results compare.",
    RULES (seed), .max = G_MAXUINT32, .fallback = 1 },
  { "solution", SP_KEY_MOVES, SP_KEY_NOT_PLAY | SP_KEY_NOT_INHERITED,
    "A winning line, one letter a move; under gravity a digit switches snake. Its moves are the par.", RULES (solution) },
};

const SpKey sp_difficulty_key = {
  "rules", SP_KEY_GROUP, 0, "The rules of a difficulty, or of an arena.",
  .children = rules_keys, .n_children = G_N_ELEMENTS (rules_keys) - N_CHALLENGE_KEYS,
  .n_elsewhere = N_CHALLENGE_KEYS,
  .elsewhere = N_("It is only for challenges, so remove it."),
};

const SpKey sp_challenge_key = {
  "rules", SP_KEY_GROUP, 0, "The rules of a challenge.", SP_CHILDREN (rules_keys),
};

/* clang-format on */
