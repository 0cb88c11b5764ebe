#include "paint/sp-painter.h"

#include "paint/scene/sp-ground.h"
#include "paint/scene/sp-look.h"
#include "paint/sp-offscreen.h"

#include <string.h>

/* More foods than this would cost too much to lay and to animate on every frame. */
#define CROWD 300

struct _SpPainter
{
  SpLayout layout;
  SpTheme theme;
  SpRules *rules;
  SpGround *ground;
  SpStamps *stamps;
  SpPanes *panes;
  SpChanges *changes;
  cairo_t *picture; /* the stamps on the ground, as last painted */
  /* Only with mechanics: copies of the last game shown, and of the last at another tick. */
  SpGame *latest;
  SpGame *earlier;
  const SpFoodLook **crowd; /* as in a scene; there is one if the first scene had one */
};

SpPainter *
sp_painter_new (const SpLayout *layout, const SpTheme *theme, const SpRules *rules)
{
  SpPainter *painter = g_new0 (SpPainter, 1);
  cairo_rectangle_int_t bounds;

  painter->layout = *layout;
  painter->theme = sp_theme_copy_look (theme);
  painter->rules = sp_rules_ref (rules);
  painter->stamps = sp_stamps_new (&painter->layout, &painter->theme);
  painter->panes = sp_panes_new (layout);
  bounds = sp_panes_get_bounds (painter->panes);
  painter->picture = sp_offscreen_new_uncleared (&bounds);
  painter->changes = sp_changes_new ();
  sp_changes_add (painter->changes, bounds);
  return painter;
}

void
sp_painter_free (SpPainter *painter)
{
  g_clear_pointer (&painter->ground, sp_ground_free);
  g_clear_pointer (&painter->latest, sp_game_free);
  g_clear_pointer (&painter->earlier, sp_game_free);
  g_free (painter->crowd);
  cairo_destroy (painter->picture);
  sp_changes_free (painter->changes);
  sp_panes_free (painter->panes);
  sp_stamps_free (painter->stamps);
  sp_rules_unref (painter->rules);
  g_free (painter);
}

const SpLayout *
sp_painter_get_layout (const SpPainter *painter)
{
  return &painter->layout;
}

gboolean
sp_painter_serves (const SpPainter *painter, const SpLayout *layout, const SpTheme *theme,
                   const SpRules *rules)
{
  const SpLayout *own = &painter->layout;
  int unit = (int) ceil (own->scale);

  return rules == painter->rules && sp_themes_look_alike (theme, &painter->theme)
         && layout->scale == own->scale && layout->cell == own->cell
         && (layout->field.x - own->field.x) % unit == 0
         && (layout->field.y - own->field.y) % unit == 0;
}

/* Returns the game a tick ago if that was shown, and otherwise @game. */
static const SpGame *
remember (SpPainter *painter, const SpGame *game)
{
  /* An undo or a restart brings a game with a board of its own, which cannot be assigned. */
  if (painter->latest != NULL && painter->latest->board != game->board)
    {
      g_clear_pointer (&painter->latest, sp_game_free);
      g_clear_pointer (&painter->earlier, sp_game_free);
    }
  if (painter->latest != NULL && painter->latest->tick != game->tick)
    {
      SpGame *spare = painter->earlier;

      painter->earlier = painter->latest;
      painter->latest = spare;
    }
  if (painter->latest == NULL)
    painter->latest = sp_game_copy (game);
  else
    sp_game_assign (painter->latest, game);
  return painter->earlier != NULL && painter->earlier->tick + 1 == game->tick ? painter->earlier
                                                                              : game;
}

/* Lists the foods that look the same on every frame. */
static void
gather_crowd (const SpFoodLook **crowd, const SpGame *game)
{
  memset (crowd, 0, game->board->n_cells * sizeof (gpointer));
  for (SpMechanicSet left = game->in_force; left != 0;)
    {
      const SpLook *look = sp_looks[sp_mechanic_set_pop (&left)];

      if (look->dress_food != NULL || look->under_food != NULL || look->over_food != NULL)
        return;
    }
  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (!sp_game_food_is_expiring (game, food))
      crowd[food->cell] = &game->rules->foods[food->type].look;
}

static void
touch_panes (SpPainter *painter)
{
  guint count;
  const cairo_rectangle_int_t *areas = sp_changes_get_areas (painter->changes, &count);

  for (guint i = 0; i < count; i++)
    sp_panes_touch (painter->panes, &areas[i]);
}

void
sp_painter_set_scene (SpPainter *painter, const SpScene *scene)
{
  const SpGame *game = scene->game;
  cairo_rectangle_int_t bounds = sp_panes_get_bounds (painter->panes);
  gboolean is_first = painter->ground == NULL;
  SpScene own = *scene;
  SpMotion hurried;

  g_return_if_fail (game->rules == painter->rules);

  own.before = game->terrain != NULL && scene->motion != NULL ? remember (painter, game) : game;
  if (own.before != game && sp_motion_hurry (scene->motion, own.before, scene->now, &hurried))
    {
      own.game = game = own.before;
      own.motion = &hurried;
    }
  if (sp_scene_get_glide (&own) == 1)
    own.before = game;
  own.viewer = sp_rules_find_viewer (game->rules);
  if (is_first && game->n_foods > CROWD)
    painter->crowd = g_new (const SpFoodLook *, game->board->n_cells);
  if (painter->crowd != NULL)
    gather_crowd (painter->crowd, game);
  own.crowd = painter->crowd;

  if (is_first)
    painter->ground = sp_ground_new (&painter->layout, &painter->theme, game->rules, &bounds);
  if (is_first || game->terrain != NULL || own.crowd != NULL)
    sp_ground_set_tiles (painter->ground, game->tiles, own.before->tiles, own.crowd,
                         is_first ? NULL : painter->changes);

  sp_stamps_clear (painter->stamps);
  sp_scene_stamp (&own, painter->stamps);
  sp_changes_compare (painter->changes, painter->stamps);
  touch_panes (painter);
}

guint
sp_painter_count_panes (const SpPainter *painter)
{
  return sp_panes_count (painter->panes);
}

cairo_rectangle_int_t
sp_painter_get_pane (const SpPainter *painter, guint pane)
{
  return sp_panes_get_area (painter->panes, pane);
}

gboolean
sp_painter_pane_is_stale (const SpPainter *painter, guint pane)
{
  return sp_panes_is_stale (painter->panes, pane);
}

static void
paint_area (cairo_t *cr, const cairo_rectangle_int_t *area, gpointer user_data)
{
  SpPainter *painter = user_data;

  sp_ground_paint (painter->ground, cr, area);
  sp_stamps_paint (painter->stamps, cr, area);
}

gboolean
sp_painter_has_changes (const SpPainter *painter)
{
  guint count;

  sp_changes_get_areas (painter->changes, &count);
  return count > 0;
}

gboolean
sp_painter_paint_change (SpPainter *painter, cairo_rectangle_int_t *area)
{
  if (!sp_changes_take (painter->changes, area))
    return FALSE;

  sp_ground_prepare (painter->ground, area);
  sp_offscreen_paint (painter->picture, area, paint_area, painter);
  return TRUE;
}

static void
update_picture (SpPainter *painter)
{
  for (cairo_rectangle_int_t area; sp_painter_paint_change (painter, &area);)
    continue;
}

void
sp_painter_paint_pane (SpPainter *painter, cairo_t *cr, guint pane)
{
  cairo_rectangle_int_t area = sp_panes_get_area (painter->panes, pane);

  update_picture (painter);
  sp_offscreen_share (painter->picture, &area, cr, painter->layout.scale);
  sp_panes_set_fresh (painter->panes, pane);
}

void
sp_painter_paint (SpPainter *painter, cairo_t *cr)
{
  cairo_rectangle_int_t bounds = sp_panes_get_bounds (painter->panes);

  update_picture (painter);
  sp_offscreen_show (painter->picture, cr, bounds.x, bounds.y, painter->layout.scale);
}
