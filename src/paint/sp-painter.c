#include "paint/sp-painter.h"

#include "paint/scene/sp-ground.h"
#include "paint/scene/sp-look.h"
#include "paint/sp-offscreen.h"

#include <string.h>

/* In units. Smaller panes cost more to keep in order than they save in painting. */
#define SMALLEST_PANE 80
/* More foods than this would cost too much to lay and to animate on every frame. */
#define CROWD 300

/* How the board is cut along one side, in pixels. */
typedef struct
{
  int start;
  int length;
  int pitch;
  int count;
} Cuts;

struct _SpPainter
{
  SpLayout layout;
  SpTheme theme;
  SpRules *rules;
  SpGround *ground;
  SpStamps *stamps;
  /* Only with mechanics: copies of the last game shown, and of the last at another tick. */
  SpGame *latest;
  SpGame *earlier;
  const SpFoodLook **crowd; /* as in a scene; there is one if the first scene had one */

  int unit; /* in whole pixels */
  int overlap;
  Cuts across;
  Cuts down;
  /* Hashes of the stamps on each pane: now, and when it was last painted. */
  guint64 wanted[SP_MAX_PANES];
  guint64 painted[SP_MAX_PANES];
  guint64 ground_changes[SP_MAX_PANES];
};

static int
divide_up (int dividend, int divisor)
{
  return (dividend + divisor - 1) / divisor;
}

static Cuts
cut (int start, int length, int unit)
{
  int first = start / unit;
  int units = divide_up (start + length, unit) - first;
  int pitch = divide_up (units, CLAMP (units / SMALLEST_PANE, 1, SP_MAX_PANES_A_SIDE));

  return (Cuts){ first * unit, units * unit, pitch * unit, divide_up (units, pitch) };
}

static cairo_rectangle_int_t
get_bounds (const SpPainter *painter)
{
  return (cairo_rectangle_int_t){ painter->across.start, painter->down.start,
                                  painter->across.length, painter->down.length };
}

SpPainter *
sp_painter_new (const SpLayout *layout, const SpTheme *theme, const SpRules *rules)
{
  SpPainter *painter = g_new0 (SpPainter, 1);

  painter->layout = *layout;
  painter->theme = sp_theme_copy_look (theme);
  painter->rules = sp_rules_ref (rules);
  painter->stamps = sp_stamps_new (&painter->layout, &painter->theme);
  painter->unit = (int) ceil (layout->scale);
  painter->overlap = painter->unit > 1 ? painter->unit : 0;
  painter->across = cut (layout->frame.x, layout->frame.width, painter->unit);
  painter->down = cut (layout->frame.y, layout->frame.height, painter->unit);
  /* Anything but zero, which stands for a pane that was never painted. */
  for (int i = 0; i < SP_MAX_PANES; i++)
    painter->wanted[i] = 1;
  return painter;
}

void
sp_painter_free (SpPainter *painter)
{
  g_clear_pointer (&painter->ground, sp_ground_free);
  g_clear_pointer (&painter->latest, sp_game_free);
  g_clear_pointer (&painter->earlier, sp_game_free);
  g_free (painter->crowd);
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

  return rules == painter->rules && sp_themes_look_alike (theme, &painter->theme)
         && layout->scale == own->scale && layout->cell == own->cell
         && (layout->field.x - own->field.x) % painter->unit == 0
         && (layout->field.y - own->field.y) % painter->unit == 0;
}

static int
find_pane (const Cuts *cuts, int pixel)
{
  return CLAMP ((pixel - cuts->start) / cuts->pitch, 0, cuts->count - 1);
}

static void
hash_into_panes (const cairo_rectangle_int_t *area, guint64 hash, gpointer user_data)
{
  SpPainter *painter = user_data;
  int left = find_pane (&painter->across, area->x - painter->overlap);
  int right = find_pane (&painter->across, area->x + area->width - 1);
  int bottom = find_pane (&painter->down, area->y + area->height - 1);

  for (int row = find_pane (&painter->down, area->y - painter->overlap); row <= bottom; row++)
    for (int column = left; column <= right; column++)
      {
        guint64 *wanted = &painter->wanted[row * painter->across.count + column];

        *wanted = sp_hash_mix (*wanted, hash);
      }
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

void
sp_painter_set_scene (SpPainter *painter, const SpScene *scene)
{
  const SpGame *game = scene->game;
  cairo_rectangle_int_t bounds = get_bounds (painter);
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

  /* Each hash starts from one of all that has happened to the ground under that pane. */
  if (is_first)
    painter->ground = sp_ground_new (&painter->layout, &painter->theme, game->rules, &bounds);
  else
    memcpy (painter->wanted, painter->ground_changes, sizeof painter->wanted);
  if (is_first || game->terrain != NULL || own.crowd != NULL)
    sp_ground_set_tiles (painter->ground, game->tiles, own.before->tiles, own.crowd,
                         hash_into_panes, painter);
  memcpy (painter->ground_changes, painter->wanted, sizeof painter->wanted);

  sp_stamps_clear (painter->stamps);
  sp_scene_stamp (&own, painter->stamps);
  sp_stamps_foreach (painter->stamps, hash_into_panes, painter);
}

guint
sp_painter_count_panes (const SpPainter *painter)
{
  return painter->across.count * painter->down.count;
}

cairo_rectangle_int_t
sp_painter_get_pane (const SpPainter *painter, guint pane)
{
  const Cuts *across = &painter->across;
  const Cuts *down = &painter->down;
  int x = (int) pane % across->count * across->pitch;
  int y = (int) pane / across->count * down->pitch;

  return (cairo_rectangle_int_t){ across->start + x, down->start + y,
                                  MIN (across->pitch + painter->overlap, across->length - x),
                                  MIN (down->pitch + painter->overlap, down->length - y) };
}

gboolean
sp_painter_pane_is_stale (const SpPainter *painter, guint pane)
{
  return painter->wanted[pane] != painter->painted[pane];
}

static void
paint_area (SpPainter *painter, cairo_t *cr, const cairo_rectangle_int_t *area, int x, int y)
{
  g_autoptr (cairo_t) offscreen = sp_offscreen_new (area);

  sp_ground_paint (painter->ground, offscreen);
  sp_stamps_paint (painter->stamps, offscreen, area);
  sp_offscreen_show (offscreen, cr, x, y, painter->layout.scale);
}

void
sp_painter_paint_pane (SpPainter *painter, cairo_t *cr, guint pane)
{
  cairo_rectangle_int_t area = sp_painter_get_pane (painter, pane);

  paint_area (painter, cr, &area, 0, 0);
  painter->painted[pane] = painter->wanted[pane];
}

void
sp_painter_paint (SpPainter *painter, cairo_t *cr)
{
  cairo_rectangle_int_t bounds = get_bounds (painter);

  paint_area (painter, cr, &bounds, bounds.x, bounds.y);
}
