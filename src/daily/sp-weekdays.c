#include "daily/sp-weekdays.h"

#include <glib/gi18n.h>

#define PICK(canvas, choices) ((choices)[sp_canvas_draw (canvas, 0, G_N_ELEMENTS (choices) - 1)])

static void
put_exit_in_centre (SpCanvas *canvas)
{
  sp_canvas_put (canvas, canvas->width / 2, canvas->height / 2, SP_MAP_EXIT);
}

static void
trim_corners (SpCanvas *canvas, int size)
{
  for (int y = 0; y < size; y++)
    {
      sp_canvas_fill (canvas, 0, y, size - y, 1, SP_MAP_WALL);
      sp_canvas_fill (canvas, canvas->width - size + y, y, size - y, 1, SP_MAP_WALL);
    }
}

/* Four trees and some fences, around a centrepiece. */
static void
draw_orchard (SpCanvas *canvas)
{
  static const char *const trees[] = { ".#./###/.#.", "###/###/###", "###",
                                       "#/#/#",       "##./#../...", "###/.#./.#.",
                                       "#../###/#..", "###/#../#..", "..#/..#/###" };
  static const char *const centrepieces[] = { "..#../.###./#####/.###./..#..",
                                              "##.##/#...#/..b../#...#/##.##",
                                              "#####/...../..b../...../#####",
                                              "#...#/#...#/#.b.#/#...#/#...#",
                                              "..#../..#../#####/..#../..#.." };
  const char *tree = PICK (canvas, trees);

  sp_canvas_clear (canvas, 23, 17, SP_SYMMETRY_MIRRORS);
  trim_corners (canvas, sp_canvas_draw (canvas, 0, 2));
  sp_canvas_stamp (canvas, 11, 8, PICK (canvas, centrepieces));
  sp_canvas_stamp (canvas, sp_canvas_draw (canvas, 4, 5), 4, tree);
  if (sp_canvas_draw (canvas, 0, 2) > 0)
    sp_canvas_stamp (canvas, 11, 2, sp_canvas_draw (canvas, 0, 1) ? "#####" : "###");
  if (sp_canvas_draw (canvas, 0, 1))
    sp_canvas_stamp (canvas, 2, 8, "#/#/#");
  else
    sp_canvas_stamp (canvas, 1, 8, "###");
}

/* Nine rooms, with doors three cells wide; some doors are shut, and some walls gone. */
static void
draw_manor (SpCanvas *canvas)
{
  int wing = sp_canvas_draw (canvas, 6, 8);
  int storey = sp_canvas_draw (canvas, 5, 6);
  int shut = sp_canvas_draw (canvas, 0, 5);
  int gone = sp_canvas_draw (canvas, 0, 5);
  int door_x = sp_canvas_draw (canvas, 2, wing - 4);
  const int doors[][4] = {
    { wing, 2, 1, storey - 3 }, { door_x, storey, 3, 1 }, { wing, 8, 1, 3 }, { 11, storey, 3, 1 }
  };
  const int walls[][4] = { { wing, 1, 1, storey - 1 }, { 1, storey, wing - 1, 1 } };

  sp_canvas_clear (canvas, 25, 19, SP_SYMMETRY_MIRRORS);
  sp_canvas_ring (canvas, 0);
  sp_canvas_fill (canvas, wing, 0, 1, canvas->height, SP_MAP_WALL);
  sp_canvas_fill (canvas, 0, storey, canvas->width, 1, SP_MAP_WALL);
  for (int i = 0; i < (int) G_N_ELEMENTS (doors); i++)
    if (i != shut)
      sp_canvas_fill (canvas, doors[i][0], doors[i][1], doors[i][2], doors[i][3], SP_MAP_FLOOR);
  if (gone < (int) G_N_ELEMENTS (walls))
    sp_canvas_fill (canvas, walls[gone][0], walls[gone][1], walls[gone][2], walls[gone][3],
                    SP_MAP_FLOOR);
  put_exit_in_centre (canvas);
}

/* Four sealed islands, each with a portal to the one across and one to the one beside it. */
static void
draw_wormholes (SpCanvas *canvas)
{
  static const char *const hubs[] = { "#", "###/###/###", "..#../.###./#####/.###./..#..",
                                      "#######/#######/#######", "#####/#####/#####/#####/#####" };
  static const char *const capes[] = { "#", ".#./###/.#.", "..#../.###./#####/.###./..#..",
                                       "###/###/###" };
  int x;
  int y;

  sp_canvas_clear (canvas, 25, 19, SP_SYMMETRY_MIRRORS);
  trim_corners (canvas, sp_canvas_draw (canvas, 0, 3));
  sp_canvas_fill (canvas, 12, 0, 1, canvas->height, SP_MAP_WALL);
  sp_canvas_fill (canvas, 0, 9, canvas->width, 1, SP_MAP_WALL);
  sp_canvas_stamp (canvas, 12, 9, PICK (canvas, hubs));
  sp_canvas_stamp (canvas, 12, 0, PICK (canvas, capes));
  sp_canvas_stamp (canvas, 0, 9, PICK (canvas, capes));

  x = sp_canvas_draw (canvas, 3, 4);
  y = sp_canvas_draw (canvas, 3, 5);
  sp_canvas_put_portals (canvas, x, y, '1');

  x = sp_canvas_draw (canvas, 7, 8);
  y = y == 3 ? 4 + (x == 7) : 3;
  sp_canvas_put (canvas, x, y, '3');
  canvas->cells[(canvas->height - 1 - y) * canvas->width + x] = '4';
  canvas->cells[(canvas->height - y) * canvas->width - 1 - x] = '4';
}

#define MAZE_PITCH 3
#define MAZE_COLUMNS 8
#define MAZE_ROWS 6

static int
count_hedges (const SpCanvas *canvas, int x, int y)
{
  return (sp_canvas_get (canvas, x - 1, y) == SP_MAP_WALL)
         + (sp_canvas_get (canvas, x + 1, y) == SP_MAP_WALL)
         + (sp_canvas_get (canvas, x, y - 1) == SP_MAP_WALL)
         + (sp_canvas_get (canvas, x, y + 1) == SP_MAP_WALL);
}

/* Each post that stands alone grows a hedge to a neighbour, which never closes a loop. The lanes
 * are two cells wide, so that a snake can turn round in any of them. */
static void
draw_hedges (SpCanvas *canvas)
{
  SpSymmetry symmetry = sp_canvas_draw (canvas, SP_SYMMETRY_MIRRORS, SP_SYMMETRY_HALF_TURN);

  sp_canvas_clear (canvas, MAZE_COLUMNS * MAZE_PITCH + 1, MAZE_ROWS * MAZE_PITCH + 1, symmetry);
  sp_canvas_ring (canvas, 0);
  for (int y = MAZE_PITCH; y < canvas->height - 1; y += MAZE_PITCH)
    for (int x = MAZE_PITCH; x < canvas->width - 1; x += MAZE_PITCH)
      if (count_hedges (canvas, x, y) == 0)
        {
          int back = sp_canvas_draw (canvas, 0, 1) * MAZE_PITCH;

          if (sp_canvas_draw (canvas, 0, 1))
            sp_canvas_fill (canvas, x - back, y, MAZE_PITCH + 1, 1, SP_MAP_WALL);
          else
            sp_canvas_fill (canvas, x, y - back, 1, MAZE_PITCH + 1, SP_MAP_WALL);
        }
}

static void
draw_minefield (SpCanvas *canvas)
{
  static const char *const nests[] = {
    "..k.k../.k...k./k.....k/...b.../k.....k/.k...k./..k.k..",
    "kk...kk/k.....k/......./...b.../......./k.....k/kk...kk",
    "k.....k/.k...k./......./...b.../......./.k...k./k.....k",
    ".kkkkk./......./......./...b.../......./......./.kkkkk.",
  };
  static const char *const clusters[] = { "k../.k./..k", "..k/.k./k..", "kkk",        "k/k/k",
                                          ".k./k.k/.k.", "kk/k.",       "k.k/.../k.k" };
  int gate = sp_canvas_draw (canvas, 3, 7);
  const char *cluster = PICK (canvas, clusters);
  int x = sp_canvas_draw (canvas, 4, 5);

  sp_canvas_clear (canvas, 23, 17, SP_SYMMETRY_MIRRORS);
  sp_canvas_fill (canvas, 0, 0, gate, 1, SP_MAP_WALL);
  sp_canvas_fill (canvas, 0, 0, 1, gate - 1, SP_MAP_WALL);
  sp_canvas_stamp (canvas, 11, 8, PICK (canvas, nests));
  sp_canvas_stamp (canvas, x, 4, cluster);
  if (sp_canvas_draw (canvas, 0, 1))
    sp_canvas_put (canvas, 11, 2, SP_CANVAS_SKULL);
  if (sp_canvas_draw (canvas, 0, 1))
    sp_canvas_put (canvas, 3, 8, SP_CANVAS_SKULL);
}

/* One gate in the middle of two facing sides of a ring, or two toward their ends. */
static void
cut_gates (SpCanvas *canvas, int inset, gboolean in_sides)
{
  int middle = (in_sides ? canvas->height : canvas->width) / 2;
  int start = sp_canvas_draw (canvas, 0, 2) > 0 && inset < 5 ? inset + sp_canvas_draw (canvas, 2, 3)
                                                             : middle - 1;

  if (in_sides)
    sp_canvas_fill (canvas, inset, start, 1, 3, SP_MAP_FLOOR);
  else
    sp_canvas_fill (canvas, start, inset, 3, 1, SP_MAP_FLOOR);
}

/* Two rings of wall around the exit, whose gates never line up. */
static void
draw_citadel (SpCanvas *canvas)
{
  gboolean in_sides = sp_canvas_draw (canvas, 0, 1);
  int features = sp_canvas_draw (canvas, 1, 7);

  sp_canvas_clear (canvas, 25, 21, SP_SYMMETRY_MIRRORS);
  trim_corners (canvas, sp_canvas_draw (canvas, 0, 2));
  sp_canvas_ring (canvas, 3);
  sp_canvas_ring (canvas, 7);
  cut_gates (canvas, 3, in_sides);
  cut_gates (canvas, 7, !in_sides);
  if (features & 1)
    sp_canvas_fill (canvas, 3, 3, 2, 2, SP_MAP_WALL);
  if (features & 2)
    sp_canvas_stamp (canvas, in_sides ? 12 : 3, in_sides ? 3 : 10, ".#./###/.#.");
  if (features & 4)
    sp_canvas_stamp (canvas, in_sides ? 7 : 12, in_sides ? 10 : 7, ".#./###/.#.");
  put_exit_in_centre (canvas);
}

/* A small, crowded knot garden. */
static void
draw_puzzle (SpCanvas *canvas)
{
  static const char *const knots[] = { "###",   "#/#/#", "##/#.",   "##/.#",
                                       "#./##", ".#/##", "###/#..", "#./#./##" };
  const char *knot = PICK (canvas, knots);
  int x = sp_canvas_draw (canvas, 3, 4);
  int y = sp_canvas_draw (canvas, 3, 4);

  sp_canvas_clear (canvas, 15, 13, SP_SYMMETRY_MIRRORS);
  sp_canvas_ring (canvas, 0);
  sp_canvas_stamp (canvas, x, y, knot);
  sp_canvas_fill (canvas, 7, sp_canvas_draw (canvas, 1, 3), 1, 2, SP_MAP_WALL);
  sp_canvas_fill (canvas, sp_canvas_draw (canvas, 0, 4), 6, 2, 1, SP_MAP_WALL);
  put_exit_in_centre (canvas);
}

const SpWeekday *
sp_weekday_get (GDateWeekday day)
{
  static const SpWeekday weekdays[] = {
    { NC_ ("content", "Monday Orchard"),
      NC_ ("content", "Pick everything that grows between the trees."), 1, 165, SP_EDGES_WRAP,
      "aaaa", draw_orchard },
    { NC_ ("content", "Tuesday Manor"),
      NC_ ("content", "Clear every room, then leave by the great hall."), 1, 165, SP_EDGES_KILL,
      "aab", draw_manor },
    { NC_ ("content", "Wednesday Wormholes"),
      NC_ ("content", "Clear four islands that only portals join."), 2, 130, SP_EDGES_KILL, "aab",
      draw_wormholes },
    { NC_ ("content", "Thursday Hedges"),
      NC_ ("content", "Find everything that is hidden in the maze."), 2, 165, SP_EDGES_KILL, "aaab",
      draw_hedges },
    { NC_ ("content", "Friday Minefield"),
      NC_ ("content", "Eat everything but the skulls. The edges wrap."), 2, 115, SP_EDGES_WRAP,
      "amma", draw_minefield },
    { NC_ ("content", "Saturday Citadel"),
      NC_ ("content", "Plunder the wards, then escape through the keep."), 3, 110, SP_EDGES_KILL,
      "aamb", draw_citadel },
    { NC_ ("content", "Sunday Knot"),
      NC_ ("content", "No clock, and few moves to spare. Eat the melons, then reach the middle."),
      2, 0, SP_EDGES_KILL, "mmm", draw_puzzle },
  };

  return &weekdays[day - G_DATE_MONDAY];
}
