#include "app/preferences/sp-help.h"

#include "app/board/sp-board-picture.h"
#include "app/board/sp-piece-icon.h"
#include "app/preferences/sp-guide-window.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

#define SAMPLE_HEIGHT 170
#define EDGE_SAMPLE_CELLS 2
/* Content may have thousands. */
#define MAX_FOODS 40

typedef struct
{
  const char *icon_name;
  const char *title;
  const char *text;
} Topic;

/* clang-format off */
static const Topic modes[] = {
  { "sp-achievement-crown-symbolic", N_ ("Trials"),
    N_ ("Eat the target number of apples to win. Every win pays a reward.") },
  { "sp-achievement-bolt-symbolic", N_ ("Arcade"),
    N_ ("Score as much as you can while the serpent speeds up.") },
  { "sp-achievement-flame-symbolic", N_ ("Challenge Mode"),
    N_ ("One short challenge after another. How long can you keep the streak?") },
  { "sp-achievement-puzzle-symbolic", N_ ("Challenge Selection"),
    N_ ("Practise any challenge. Puzzles have no clock, and let you undo.") },
  { "sp-achievement-calendar-symbolic", N_ ("Daily Challenge"),
    N_ ("A new board each day, the same for everyone.") },
  { "sp-achievement-swords-symbolic", N_ ("Versus"),
    N_ ("Outlast friends or bots on one board.") },
  { "sp-achievement-pencil-symbolic", N_ ("Level Editor"),
    N_ ("Draw a challenge of your own, prove that it can be won, and share it.") },
};

static const Topic rewards[] = {
  { "sp-achievement-star-symbolic", N_ ("Levels and Ranks"),
    N_ ("Runs earn XP, and the hardest trials earn prestige and fishing ranks. All three unlock themes.") },
  { "sp-achievement-medal-symbolic", N_ ("Medals"),
    N_ ("Win a challenge for bronze, come close to par for silver, and match it for gold.") },
  { "sp-achievement-film-symbolic", N_ ("Replays"),
    N_ ("Every run is recorded. Watch it, race its ghost, or take over at any move.") },
};
/* clang-format on */

static void
add_row (SpGuideWindow *guide, GtkWidget *icon, const char *title, const char *text)
{
  AdwActionRow *row = sp_text_row_new (title, text);

  gtk_widget_set_valign (icon, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (icon, "guide-icon");
  adw_action_row_add_prefix (row, icon);
  sp_guide_window_add (guide, GTK_WIDGET (row));
}

static void
add_opening (SpGuideWindow *guide, const SpTheme *theme)
{
  /* The focus starts here, so that the window opens at its top. */
  GtkWidget *picture = g_object_new (SP_TYPE_BOARD_PICTURE, "content-height", SAMPLE_HEIGHT, NULL);
  GtkWidget *clamp =
      g_object_new (ADW_TYPE_CLAMP, "maximum-size", 2 * SAMPLE_HEIGHT, "child", picture, NULL);
  GtkWidget *motto = sp_label_new (_ ("Feed the serpent. Beware its trail."), "title-2 motto");
  GtkWidget *text =
      sp_label_new (_ ("Press Space to start, steer with the arrow keys, and pause with P. The "
                       "serpent grows as it eats, and falls if it runs into itself."),
                    "");

  sp_board_picture_set_sample (SP_BOARD_PICTURE (picture));
  sp_board_picture_set_theme (SP_BOARD_PICTURE (picture), theme);
  sp_widget_set_accessible_name (picture, _ ("A serpent on its board"));
  g_object_set (motto, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  g_object_set (text, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_set_focusable (picture, TRUE);

  sp_guide_window_begin_section (guide, NULL, NULL);
  sp_guide_window_add (guide, clamp);
  sp_guide_window_add (guide, motto);
  sp_guide_window_add (guide, text);
}

static char *
describe_food (const SpFoodType *food)
{
  g_autofree char *words = sp_describe_food (food);
  g_autofree char *duration = sp_describe_moves (food->effect.ticks);

  if (food->lethal || food->effect.type == SP_EFFECT_NONE)
    return g_steal_pointer (&words);
  return g_strdup_printf ("%s (%s)", words, duration);
}

static void
add_foods (SpGuideWindow *guide, SpContext *context, gboolean hazards)
{
  const GPtrArray *foods = sp_catalog_get_foods (sp_context_get_catalog (context));

  for (guint i = 0; i < MIN (foods->len, MAX_FOODS); i++)
    {
      const SpFoodType *food = foods->pdata[i];
      const SpPiece piece = { .kind = SP_PIECE_FOOD, .food = &food->look };
      g_autofree char *text = describe_food (food);

      if (sp_food_type_is_hazard (food) == hazards)
        add_row (guide, sp_piece_icon_new (&piece, sp_context_get_theme (context)),
                 sp_translate_name (food->look.name), text);
    }
}

static void
draw_edges (GtkDrawingArea *area, cairo_t *cr, int width, int height, SpContext *context,
            SpEdges edges)
{
  g_autoptr (SpRules) rules = sp_rules_new ();
  /* At this size, whole pixels would leave much of the room empty. */
  int scale = 2 * gtk_widget_get_scale_factor (GTK_WIDGET (area));
  SpLayout layout = sp_layout_fit (EDGE_SAMPLE_CELLS, EDGE_SAMPLE_CELLS, width, height, scale);

  rules->width = rules->height = EDGE_SAMPLE_CELLS;
  rules->edges = edges;
  sp_paint_map (cr, &layout, sp_context_get_theme (context), rules);
}

static void
draw_solid_edges (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer context)
{
  draw_edges (area, cr, width, height, context, SP_EDGES_KILL);
}

static void
draw_open_edges (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer context)
{
  draw_edges (area, cr, width, height, context, SP_EDGES_WRAP);
}

static GtkWidget *
new_drawing (GtkDrawingAreaDrawFunc draw, SpContext *context)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, context, NULL);
  return area;
}

static void
add_mechanics (SpGuideWindow *guide, const SpTheme *theme, SpMechanicId first, SpMechanicId end)
{
  for (SpMechanicId id = first; id < end; id++)
    {
      SpPiece piece = sp_piece_for_mechanic (id);

      add_row (guide, sp_piece_icon_new (&piece, theme), _ (sp_mechanics[id]->name),
               _ (sp_mechanics[id]->help));
    }
}

static void
add_board (SpGuideWindow *guide, SpContext *context)
{
  const SpTheme *theme = sp_context_get_theme (context);

  sp_guide_window_begin_section (guide, _ ("The Board"), NULL);
  add_row (guide, new_drawing (draw_solid_edges, context), _ ("Solid Edge"),
           _ ("Hitting it ends the run."));
  add_row (guide, new_drawing (draw_open_edges, context), _ ("Open Edge"),
           _ ("Leave by one side, and come back in at the other."));
  add_mechanics (guide, theme, SP_TILE_WALL, SP_TILE_EXIT + 1);

  sp_guide_window_begin_section (
      guide, _ ("Tiles"), _ ("Keys, plates and doors belong together when their symbols match."));
  add_mechanics (guide, theme, SP_FIRST_TILE, SP_FIRST_TWIST);
  sp_guide_window_begin_section (guide, _ ("Twists"), _ ("Each changes a rule of the whole game."));
  add_mechanics (guide, theme, SP_FIRST_TWIST, SP_N_MECHANICS);
}

static void
add_topics (SpGuideWindow *guide, const char *title, const Topic *topics, gsize n_topics)
{
  sp_guide_window_begin_section (guide, title, NULL);
  for (gsize i = 0; i < n_topics; i++)
    add_row (guide,
             g_object_new (GTK_TYPE_IMAGE, "icon-name", topics[i].icon_name, "accessible-role",
                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
             _ (topics[i].title), _ (topics[i].text));
}

static void
write_guide (SpGuideWindow *guide, SpContext *context)
{
  add_opening (guide, sp_context_get_theme (context));
  sp_guide_window_begin_section (
      guide, _ ("Food"),
      _ ("Food blinks when it is about to go. A difficulty can change these figures."));
  add_foods (guide, context, FALSE);
  sp_guide_window_begin_section (guide, _ ("Hazards"), _ ("They never appear just ahead of you."));
  add_foods (guide, context, TRUE);
  add_board (guide, context);
  add_topics (guide, _ ("Ways to Play"), modes, G_N_ELEMENTS (modes));
  add_topics (guide, _ ("Rewards"), rewards, G_N_ELEMENTS (rewards));
}

GtkWindow *
sp_how_to_play_window_new (SpContext *context)
{
  return sp_guide_window_new (context, _ ("How to Play"), write_guide);
}
