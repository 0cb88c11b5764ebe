#include "content/sp-content-keys.h"

#include "codec/sp-rules-keys.h"
#include "content/sp-achievement.h"
#include "content/sp-snake-style.h"

#define MAX_CHOICES 24

G_STATIC_ASSERT (SP_N_COLOR_KEYS == SP_N_COLORS);

static SpKey condition_keys[SP_N_FACTS + 1];
static SpKey keyword_keys[SP_N_FACTS];
static SpKey color_keys[SP_N_COLORS];

/* clang-format off */

static const SpKey condition_key[] = {
  { NULL, SP_KEY_GROUP, SP_KEY_CLOSED, "A condition: all of its keys must hold.",
    SP_CHILDREN (condition_keys) },
};

static const SpKey bound_keys[] = {
  { "at_least", SP_KEY_NUMBER, 0, "The least that will do.", .max = SP_MAX_COUNT },
  { "at_most", SP_KEY_NUMBER, 0, "The most that will do.", .max = SP_MAX_COUNT,
    .fallback = G_MAXUINT },
};

static const SpKey bounds_key[] = {
  { NULL, SP_KEY_GROUP, SP_KEY_CLOSED | SP_KEY_SHORTHAND, "At least this number, or two bounds.",
    SP_CHILDREN (bound_keys) },
};

static const SpKey id_key[] = { { NULL, SP_KEY_ID, .description = "An id." } };

static const struct
{
  const char *fallback;
  const char *description;
} colors[SP_N_COLORS] = {
  [SP_COLOR_FLOOR] = { "#161b22", "The board." },
  [SP_COLOR_FLOOR_ALT] = { "#1a2029", "Every other cell of the board." },
  [SP_COLOR_BORDER] = { "#8b929c", "The edge of the board." },
  [SP_COLOR_WALL] = { "#6f7885", "Walls." },
  [SP_COLOR_PORTAL] = { "#62a0ea", "Portals." },
  [SP_COLOR_EXIT] = { "#f8e45c", "The exit." },
  [SP_COLOR_HEAD] = { "#8ff0a4", "The snake's head." },
  [SP_COLOR_BODY] = { "#33d17a", "The snake's body." },
  [SP_COLOR_TAIL] = { "#1f9459", "The end of the snake's tail." },
  [SP_COLOR_EYE] = { "#10151b", "The snake's eyes." },
  [SP_COLOR_SNAKE_2] = { "#62a0ea", "The second snake." },
  [SP_COLOR_SNAKE_3] = { "#ffa348", "The third snake." },
  [SP_COLOR_SNAKE_4] = { "#dc8add", "The fourth snake." },
  [SP_COLOR_FOOD] = { "#ed333b", "Ordinary food." },
  [SP_COLOR_BONUS_FOOD] = { "#f6d32d", "Bonus food." },
  [SP_COLOR_POISON_FOOD] = { "#c061cb", "Food that harms." },
  [SP_COLOR_EFFECT_FOOD] = { "#5bd6e8", "Food with a timed effect." },
  [SP_COLOR_LEAF] = { "#57e389", "Leaves and stems." },
  [SP_COLOR_TEXT] = { "#f6f5f4", "Text on the board." },
  [SP_COLOR_DANGER] = { "#ff7b63", "The mark on what ended a run." },
};

static const char *const styles[] = { "smooth", "outlined", "pixels", NULL };
static const char *const looks[] = { "none", "light", "dark", "high-contrast", NULL };

/* In the order of their enumerations. */
static const char *const landscapes[SP_N_LANDSCAPES + 1] = {
  "theme", "meadow", "gatehouse", "hedges", "cliffs", "fair", "harbor", "observatory", "glacier",
  "marsh", "isles", "dunes", "temple", "volcano", "midnight", "peaks", "summit", NULL,
};
static const char *const wall_materials[SP_N_WALL_MATERIALS + 1] = {
  "bricks", "stones", "hedge", "canvas", "timber", "panels", "snow", "logs", "sandstone", "carved",
  "basalt", "crystal", NULL,
};
static const char *const floor_patterns[SP_N_FLOOR_PATTERNS + 1] = {
  "checks", "lawn", "flagstones", "planks", "harlequin", "chart", "ripples", "mosaic", "speckles",
  NULL,
};
static const char *const decorations[SP_N_DECORATIONS + 1] = {
  "none", "daisies", "leaves", "petals", "confetti", "shells", "sparkles", "snowflakes", "reeds",
  "pebbles", "ferns", "embers", "fireflies", NULL,
};
static const char *const soils[SP_N_SOILS + 1] = {
  "earth", "strata", "blossom", "snow", NULL,
};
static const char *const mark_shapes[SP_N_MARK_SHAPES + 1] = {
  "diamonds", "bands", "spots", "stripe", "none", "chevrons", "zigzag", "scales", "hearts", "stars",
  NULL,
};
static const char *const mark_shades[] = { "light", "dark", "contrasting", NULL };

#define UNLOCK_KEY \
  { "unlock", SP_KEY_GROUP, SP_KEY_BY_HAND | SP_KEY_CLOSED, "The condition that unlocks it.", \
    SP_CHILDREN (condition_keys) }
#define UNLISTED "With true it is left out of Preferences, and can still be extended."

static const SpKey theme_keys[] = {
  SP_EXTENDS_KEY,
  SP_NAME_KEY (SpTheme, name),
  SP_DESCRIPTION_KEY (SpTheme),
  SP_HIDDEN_KEY (SpTheme, UNLISTED),
  { "style", SP_KEY_KEYWORD, 0, "Rounded, flat with strong outlines, or square.",
    offsetof (SpTheme, style), .keywords = styles },
  { "system_look", SP_KEY_KEYWORD, SP_KEY_NOT_INHERITED,
    "The look of the system for which it is used until the player chooses. The last such theme "
    "with no unlock wins.",
    offsetof (SpTheme, system_look), .keywords = looks },
  { "colors", SP_KEY_GROUP, SP_KEY_BY_HAND, "The colors of the board and all that is on it.",
    SP_CHILDREN (color_keys) },
  { "walls", SP_KEY_KEYWORD, 0, "What walls and the border are made of, in the smooth style.",
    offsetof (SpTheme, decor.walls), .keywords = wall_materials },
  { "floor_pattern", SP_KEY_KEYWORD, 0, "What is drawn over the floor's checks, in the smooth style.",
    offsetof (SpTheme, decor.floor), .keywords = floor_patterns },
  { "decoration", SP_KEY_KEYWORD, 0,
    "The small, faint things that are scattered on the floor, in the smooth style.",
    offsetof (SpTheme, decor.decoration), .keywords = decorations },
  { "soil", SP_KEY_KEYWORD, 0, "What walls are made of on a board with gravity.",
    offsetof (SpTheme, decor.soil), .keywords = soils },
  { "landscape", SP_KEY_KEYWORD, 0,
    "The sky and horizon behind a board with gravity. The default is hills in the theme's colors.",
    offsetof (SpTheme, decor.landscape), .keywords = landscapes },
  UNLOCK_KEY,
};

static const SpKey snake_color_keys[] = {
  SP_EXTENDS_KEY,
  SP_NAME_KEY (SpSnakeStyle, name),
  SP_HIDDEN_KEY (SpSnakeStyle, UNLISTED),
  { "body", SP_KEY_COLOR, SP_KEY_BY_HAND | SP_KEY_REQUIRED,
    .description = "The body. Each color is made lighter or darker as a theme's floor needs." },
  { "head", SP_KEY_COLOR, SP_KEY_BY_HAND, .description = "The head. Without it, as the body." },
  { "tail", SP_KEY_COLOR, SP_KEY_BY_HAND,
    .description = "The end of the tail. Without it, as the body." },
  UNLOCK_KEY,
};

static const SpKey snake_pattern_keys[] = {
  SP_EXTENDS_KEY,
  SP_NAME_KEY (SpSnakeStyle, name),
  SP_HIDDEN_KEY (SpSnakeStyle, UNLISTED),
  { "marks", SP_KEY_KEYWORD, 0, "What is repeated along the snake's back.",
    offsetof (SpSnakeStyle, marking.shape), .keywords = mark_shapes },
  { "shade", SP_KEY_KEYWORD, 0,
    "The marks are a light or a dark shade of the snake, or whatever stands out on it.",
    offsetof (SpSnakeStyle, marking.shade), .keywords = mark_shades },
  UNLOCK_KEY,
};

#define ICON_INDEX 4
static SpKey achievement_keys[] = {
  SP_EXTENDS_KEY,
  SP_NAME_KEY (SpAchievement, name),
  SP_DESCRIPTION_KEY (SpAchievement),
  { "category", SP_KEY_TEXT, 0, "The heading that it is listed under.",
    offsetof (SpAchievement, category), .fallback_text = "Custom" },
  [ICON_INDEX] = { "icon", SP_KEY_KEYWORD, SP_KEY_BY_HAND, .description = "Its picture." },
  SP_HIDDEN_KEY (SpAchievement, "With true it is a secret until it is won."),
  { "when", SP_KEY_GROUP, SP_KEY_BY_HAND | SP_KEY_CLOSED | SP_KEY_REQUIRED,
    "The condition that wins it.", SP_CHILDREN (condition_keys) },
};

static const SpKey category_keys[] = {
  SP_EXTENDS_KEY,
  SP_NAME_KEY (SpCategory, name),
  SP_DESCRIPTION_KEY (SpCategory),
};

static const SpKey world_keys[] = {
  SP_EXTENDS_KEY,
  SP_NAME_KEY (SpWorld, name),
  { "story", SP_KEY_TEXT, SP_KEY_NOT_INHERITED, "A line or two shown where the world begins.",
    offsetof (SpWorld, story), .fallback_text = "" },
  { "ending", SP_KEY_TEXT, SP_KEY_NOT_INHERITED,
    "A few lines that the map shows, with a celebration, once its last stop is won.",
    offsetof (SpWorld, ending), .fallback_text = "" },
  { "theme", SP_KEY_ID, SP_KEY_BY_HAND,
    .description = "The theme of its boards, unless the player has chosen one." },
  { "dark_theme", SP_KEY_ID, SP_KEY_BY_HAND,
    .description = "What takes the place of `theme` while the window is dark." },
  { "landscape", SP_KEY_KEYWORD, 0,
    "What the map draws round it. The default is hills and trees in the theme's colors.",
    offsetof (SpWorld, landscape), .keywords = landscapes },
  { "open", SP_KEY_FLAG, SP_KEY_NOT_INHERITED,
    "With true it does not wait for the world before it.", .offset = offsetof (SpWorld, open) },
  { "stops", SP_KEY_LIST, SP_KEY_BY_HAND | SP_KEY_NOT_INHERITED | SP_KEY_SHORTHAND,
    "Its challenges and trials, in order. A world with none is not shown.", SP_CHILDREN (id_key) },
};

static const SpKey world_key = {
  NULL, SP_KEY_GROUP, 0, "A world of the Path.", SP_CHILDREN (world_keys),
};
static const SpKey category_key = {
  NULL, SP_KEY_GROUP, 0, "A group of challenges.", SP_CHILDREN (category_keys),
};
static const SpKey achievement_key = {
  NULL, SP_KEY_GROUP, 0, "An achievement.", SP_CHILDREN (achievement_keys),
};
static const SpKey theme_key = {
  NULL, SP_KEY_GROUP, 0, "A look for the board.", SP_CHILDREN (theme_keys),
};
static const SpKey snake_color_key = {
  NULL, SP_KEY_GROUP, 0, "A color for the player's snake.", SP_CHILDREN (snake_color_keys),
};
static const SpKey snake_pattern_key = {
  NULL, SP_KEY_GROUP, 0, "A pattern for the player's snake.", SP_CHILDREN (snake_pattern_keys),
};

static const SpKey control_keys[] = {
  { "name", SP_KEY_TEXT, .description = "Its heading. Without one, players see the id." },
  { "choices", SP_KEY_TABLE, 0,
    "Each has the keys of a difficulty that it changes, the name on its button, and a description "
    "that stands for it in the name of a mix.",
    .max = MAX_CHOICES, .children = &sp_difficulty_key, .n_children = 1 },
  { "start", SP_KEY_ID, .description = "The choice of a new player. Without it, the first." },
};

static const SpKey control_key = {
  NULL, SP_KEY_GROUP, 0, "A control of Custom Game.", SP_CHILDREN (control_keys),
};

#define PROGRESSION(field, text, ...) \
  { #field, SP_KEY_NUMBER, SP_KEY_REQUIRED, text, offsetof (SpProgression, field), __VA_ARGS__ }

static const SpKey progression_keys[] = {
  PROGRESSION (first_level_xp, "The XP that it takes to leave player level 1.",
    .min = 1, .max = SP_MAX_COUNT),
  PROGRESSION (xp_exponent,
    "Player level L takes first_level_xp times L to this power, rounded down.",
    .scale = 100, .min = 1, .max = 300),
  PROGRESSION (arcade_points_per_xp, "How many points of an arcade score pay 1 XP.",
    .min = 1, .max = SP_MAX_COUNT),
  PROGRESSION (max_fishing, "The highest fishing rank.", .min = 1, .max = SP_MAX_COUNT),
  PROGRESSION (gold_percent, "A win is gold in at most this percentage of par.",
    .min = 100, .max = 1000),
  PROGRESSION (silver_percent, "A win is silver in at most this percentage of par.",
    .min = 100, .max = 1000),
};

#define SECTION(name, entry, text) \
  { name, SP_KEY_TABLE, 0, text, .children = &(entry), .n_children = 1 }

static const SpKey file_keys[] = {
  [SP_SECTION_FOODS] = SECTION ("foods", sp_food_key, "Foods, by id."),
  [SP_SECTION_DIFFICULTIES] = SECTION ("difficulties", sp_difficulty_key,
    "Trials and arcade difficulties, by id. They share their ids with challenges and arenas."),
  [SP_SECTION_CHALLENGES] = SECTION ("challenges", sp_challenge_key, "Challenges, by id."),
  [SP_SECTION_ARENAS] = SECTION ("arenas", sp_difficulty_key,
    "Boards for versus, by id. Each needs a map with 2 to 4 heads."),
  [SP_SECTION_CATEGORIES] = SECTION ("categories", category_key, "Groups of challenges, by id."),
  [SP_SECTION_WORLDS] = SECTION ("worlds", world_key, "The worlds of the Path, by id and in order."),
  [SP_SECTION_ACHIEVEMENTS] = SECTION ("achievements", achievement_key, "Achievements, by id."),
  [SP_SECTION_THEMES] = SECTION ("themes", theme_key, "Themes, by id."),
  [SP_SECTION_SNAKE_COLORS] = SECTION ("snake_colors", snake_color_key,
    "The colors that Preferences offers for the snake, by id."),
  [SP_SECTION_SNAKE_PATTERNS] = SECTION ("snake_patterns", snake_pattern_key,
    "The patterns that Preferences offers for the snake, by id. The first is a new player's."),
  [SP_SECTION_CUSTOM_GAME] = SECTION ("custom_game", control_key,
    "The controls of Custom Game, by id."),
  [SP_SECTION_PROGRESSION] = { "progression", SP_KEY_GROUP, 0,
    "What player levels cost and what medals ask for.", SP_CHILDREN (progression_keys) },
  { "version", SP_KEY_NUMBER, 0, "The version of the format that the file is written in.",
    .min = 1, .max = SP_CONTENT_VERSION, .fallback = 1 },
  { "$schema", SP_KEY_TEXT, .description = "Where an editor finds the JSON Schema." },
};

static const SpKey file_key = {
  "content", SP_KEY_GROUP, 0, "A content file for Serpent's Path.", SP_CHILDREN (file_keys),
};

/* clang-format on */

static SpKey
describe_fact (SpFact fact)
{
  const SpFactInfo *info = sp_fact_get_info (fact);
  SpKey key = { .type = SP_KEY_FLAG };

  keyword_keys[fact] = (SpKey){ .type = SP_KEY_KEYWORD,
                                .description = info->description,
                                .keywords = info->keywords };
  if (info->type == SP_FACT_TYPE_NUMBER)
    key = *bounds_key;
  else if (info->type == SP_FACT_TYPE_NUMBER_BY_ID)
    key = (SpKey){ .type = SP_KEY_TABLE, .max = SP_MAX_FOODS_IN_RULES, SP_CHILDREN (bounds_key) };
  else if (info->type == SP_FACT_TYPE_ID)
    key = (SpKey){ .type = SP_KEY_LIST,
                   .flags = SP_KEY_SHORTHAND,
                   .children = info->keywords != NULL ? &keyword_keys[fact] : id_key,
                   .n_children = 1 };

  key.name = info->key;
  key.description = info->description;
  return key;
}

/* Some keys follow from other tables. */
static void
complete_keys (void)
{
  static gsize completed;

  if (!g_once_init_enter (&completed))
    return;

  for (SpFact fact = 0; fact < SP_N_FACTS; fact++)
    condition_keys[fact] = describe_fact (fact);
  condition_keys[SP_N_FACTS] =
      (SpKey){ "any", SP_KEY_LIST, 0, "A list of conditions, of which at least one must hold.",
               SP_CHILDREN (condition_key) };
  for (SpColorRole role = 0; role < SP_N_COLORS; role++)
    color_keys[role] = (SpKey){ sp_color_keys[role], SP_KEY_COLOR, 0, colors[role].description,
                                .fallback_text = colors[role].fallback };
  achievement_keys[ICON_INDEX].keywords = sp_list_achievement_icons ();
  g_once_init_leave (&completed, 1);
}

const SpKey *
sp_content_get_file_key (void)
{
  complete_keys ();
  return &file_key;
}

const SpKey *
sp_section_get_key (SpSection section)
{
  return &sp_content_get_file_key ()->children[section];
}

const SpKey *
sp_condition_get_key (void)
{
  complete_keys ();
  return condition_key;
}
