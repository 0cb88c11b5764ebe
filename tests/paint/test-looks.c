/* The looks of tiles and twists. The first tests run over the table, so they check a new one too.
 */

#include "paint/sp-paint.h"
#include "paint/sp-test-show.h"
#include "support/sp-test-board.h"

#define CELL 16
#define ICON 30
#define TICK_US 125000
#define ONE_CELL(x, y) ((cairo_rectangle_int_t){ x, y, 1, 1 })

/* The first row has meals and, for a tile, some of it in the way of a snake that goes straight. */
static SpRules *
new_rules_with (SpMechanicId id)
{
  SpRules *rules;

  if (id == SP_TWIST_GRAVITY)
    return sp_test_gravity_rules_new (
        "..>c.a..../###u..1.../....K...../.....1..D./X.....S.../##.####.##");

  rules = sp_test_rules_new (
      id < SP_FIRST_TWIST
          ? "..>K.z.z..../.....zz...../.D.....z..../............/............/............"
          : "..>a.a.a..../............/............/............/............/............");
  rules->edges = SP_EDGES_WRAP;
  if (id >= SP_FIRST_TWIST)
    {
      sp_test_food (rules, 'b')->count = 2;
      sp_rules_add_twist (rules, id);
    }
  else
    {
      SpTile tile = sp_tile_new (id);

      if (sp_mechanics[id]->parameters[0].type == SP_PARAMETER_DIRECTION)
        tile.direction = SP_DIRECTION_RIGHT;
      sp_map_set_letter (rules, 'z', tile);
    }
  return rules;
}

static void
test_panes_equal_the_whole (void)
{
  for (SpMechanicId id = SP_FIRST_TILE; id < SP_N_MECHANICS; id++)
    for (SpThemeStyle style = 0; style <= SP_THEME_STYLE_PIXELS; style += SP_THEME_STYLE_PIXELS)
      {
        g_autoptr (SpRules) rules = new_rules_with (id);
        g_autoptr (SpTestShow) show = sp_test_show_new (rules, style);

        g_test_message ("%s in style %d", sp_mechanics[id]->id, style);
        for (const char *key = "RRRRRRDDL"; *key != '\0' && show->game->status == SP_STATUS_PLAYING;
             key++)
          {
            sp_test_show_play (show, (char[]){ *key, '\0' });
            for (int frame = 0; frame < 2; frame++)
              cairo_surface_destroy (sp_test_show_wait (show, TICK_US / 2).image);
          }
        sp_test_show_settle (show);
      }
}

static SpTestPicture
paint_icon (const SpTheme *theme, SpPiece piece)
{
  SpTestPicture picture =
      sp_test_picture_new ((SpLayout){ .scale = 1, .cell = ICON, .frame = { 0, 0, ICON, ICON } });
  g_autoptr (cairo_t) cr = cairo_create (picture.image);

  sp_paint_piece (cr, ICON, 1, theme, &piece);
  return picture;
}

/* Every mechanic, in each of its groups or directions, and the plain tiles. */
static GArray *
list_pieces (void)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (SpPiece));

  for (SpMechanicId id = SP_TILE_WALL; id < SP_N_MECHANICS; id++)
    {
      const SpParameter *first = &sp_mechanics[id]->parameters[0];
      gboolean has_group = g_strcmp0 (first->key, "group") == 0;
      guint n_variants = has_group                               ? SP_MAX_GROUPS
                         : first->type == SP_PARAMETER_DIRECTION ? SP_N_DIRECTIONS
                                                                 : 1;

      for (guint i = 0; i < n_variants && (id <= SP_TILE_EXIT || id >= SP_FIRST_TILE); i++)
        {
          SpPiece piece = sp_piece_for_mechanic (id);

          if (n_variants > 1)
            piece.tile.settings[0] = i + has_group;
          g_array_append_val (pieces, piece);
        }
    }
  return pieces;
}

static const char *
name_piece (const SpPiece *piece)
{
  return sp_mechanics[piece->kind == SP_PIECE_TWIST ? piece->number : piece->tile.kind]->id;
}

static void
test_differ_in_greyscale (void)
{
  g_autoptr (GArray) list = list_pieces ();
  const SpPiece *pieces = &g_array_index (list, SpPiece, 0);

  for (SpThemeStyle style = 0; style <= SP_THEME_STYLE_PIXELS; style++)
    {
      g_autofree SpTestPicture *icons = g_new (SpTestPicture, list->len);

      for (guint one = 0; one < list->len; one++)
        {
          icons[one] = paint_icon (sp_test_get_theme (style), pieces[one]);
          for (guint other = 0; other < one; other++)
            if (sp_test_compare_cells (&icons[one], &icons[other], ONE_CELL (0, 0)) < 0.025)
              g_test_fail_printf ("%s and %s look alike in style %d", name_piece (&pieces[one]),
                                  name_piece (&pieces[other]), style);
        }
      for (guint i = 0; i < list->len; i++)
        sp_test_picture_clear (&icons[i]);
    }
}

static void
test_tiles_show_in_every_theme (void)
{
  const GPtrArray *themes = sp_catalog_get_themes (sp_test_get_catalog ());
  g_autoptr (GArray) pieces = list_pieces ();

  for (guint i = 0; i < themes->len * pieces->len; i++)
    {
      const SpTheme *theme = themes->pdata[i / pieces->len];
      const SpPiece *piece = &g_array_index (pieces, SpPiece, i % pieces->len);
      g_auto (SpTestPicture) icon = { 0 };
      int n_plain = 0;

      if (piece->kind != SP_PIECE_TILE)
        continue;

      icon = paint_icon (theme, *piece);
      for (int y = 3; y < ICON - 3; y++)
        for (int x = 3; x < ICON - 3; x++)
          n_plain += sp_color_get_contrast (sp_test_get_pixel (&icon, x, y),
                                            theme->colors[SP_COLOR_FLOOR_ALT])
                     >= 3;
      if (n_plain < 40)
        g_test_fail_printf ("%s: %s has only %d pixels at 3:1", theme->id, name_piece (piece),
                            n_plain);
    }
}

/* With animation off, each of these ticks must still look different from the one before. */
static void
test_states_show_when_still (void)
{
  static const struct
  {
    const char *map, *keys;
    cairo_rectangle_int_t cells;
  } cases[] = {
    { "..>K../.....D", "R", { 5, 1, 1, 1 } },
    { "..>P../.....D", "R", { 5, 1, 1, 1 } },
    { "..>...../.......Z", "RRRR", { 7, 1, 1, 1 } },
    { "..>...../....M.../........", "RRR", { 4, 1, 1, 1 } },
    { "..>...../....M.../........", "R", { 5, 2, 1, 1 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (SpThemeStyle style = 0; style <= SP_THEME_STYLE_PIXELS; style++)
      {
        g_autoptr (SpRules) rules = sp_test_rules_new (cases[i].map);
        g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);
        const SpScene scene = { .game = game };

        for (const char *key = cases[i].keys; *key != '\0'; key++)
          {
            SpLayout layout = sp_test_layout (game, 2 * CELL);
            g_auto (SpTestPicture) before =
                sp_test_paint (&scene, sp_test_get_theme (style), layout);
            g_auto (SpTestPicture) after = { 0 };

            sp_game_tick (game);
            after = sp_test_paint (&scene, sp_test_get_theme (style), layout);
            g_test_message ("%s, tick %u, style %d", cases[i].map, game->tick, style);
            g_assert_cmpfloat (sp_test_compare_cells (&before, &after, cases[i].cells), >, 0.02);
          }
      }
}

static void
test_joined_crate_slides_whole (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>J../...J..");
  g_autoptr (SpTestShow) show = sp_test_show_new (rules, SP_THEME_STYLE_SMOOTH);
  g_auto (SpTestPicture) before = sp_test_show_wait (show, 0);
  double arrived = -1;

  sp_test_show_play (show, "R");
  for (int step = 0; step < 4; step++)
    {
      g_auto (SpTestPicture) frame = sp_test_show_wait (show, TICK_US / 4);
      double share = sp_test_compare_cells (&frame, &before, ONE_CELL (4, 1));

      g_assert_cmpfloat (share, >, MAX (arrived, 0) + 0.1);
      arrived = share;
    }
}

static void
test_mine_warns_until_its_blast (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("........../....M...../..>.......");
  g_autoptr (SpTestShow) show = sp_test_show_new (rules, SP_THEME_STYLE_SMOOTH);
  g_auto (SpTestPicture) warned = { 0 };
  g_auto (SpTestPicture) last_moment = { 0 };

  sp_test_show_play (show, "RRR");
  warned = sp_test_show_wait (show, TICK_US);
  sp_test_show_play (show, "R");
  g_assert_cmpuint (sp_game_list_tiles (show->game, SP_TILE_MINE)->count, ==, 0);
  last_moment = sp_test_show_wait (show, TICK_US / 4);
  g_assert_cmpfloat (sp_test_compare_cells (&warned, &last_moment, ONE_CELL (3, 0)), ==, 0);
  sp_test_show_settle (show);
}

static void
test_map_is_drawn_as_its_game (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (".>.JJ.K/...iiDZ/Oc.eBMu");
  g_autoptr (SpGame) game = NULL;
  const SpTheme *theme = sp_test_get_theme (SP_THEME_STYLE_SMOOTH);
  g_auto (SpTestPicture) played = { 0 };
  g_auto (SpTestPicture) drawn = { 0 };
  g_autoptr (cairo_t) cr = NULL;

  rules->bodies = g_strsplit ("LDRR", " ", -1);
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  played = sp_test_paint (&(SpScene){ .game = game }, theme, sp_test_layout (game, CELL));
  drawn = sp_test_picture_new (played.layout);
  cr = cairo_create (drawn.image);
  sp_paint_map (cr, &played.layout, theme, rules);

  g_assert_cmpuint (game->snakes[0].length, ==, 5);
  /* Only in a game does it put out its tongue. */
  for (int cell = 0; cell < 21; cell++)
    if (cell != 1 && cell != 2)
      g_assert_cmpfloat (sp_test_compare_cells (&played, &drawn, ONE_CELL (cell % 7, cell / 7)), ==,
                         0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/looks/panes-equal-the-whole", test_panes_equal_the_whole);
  g_test_add_func ("/looks/differ-in-greyscale", test_differ_in_greyscale);
  g_test_add_func ("/looks/tiles-show-in-every-theme", test_tiles_show_in_every_theme);
  g_test_add_func ("/looks/states-show-when-still", test_states_show_when_still);
  g_test_add_func ("/looks/joined-crate-slides-whole", test_joined_crate_slides_whole);
  g_test_add_func ("/looks/mine-warns-until-its-blast", test_mine_warns_until_its_blast);
  g_test_add_func ("/looks/map-is-drawn-as-its-game", test_map_is_drawn_as_its_game);
  return g_test_run ();
}
