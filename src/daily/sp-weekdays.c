#include "daily/sp-weekdays.h"

#include <glib/gi18n.h>

#define PICK(sketch, choices) ((choices)[sp_sketch_draw (sketch, 0, G_N_ELEMENTS (choices) - 1)])

static void
put_exit_in_centre (SpSketch *sketch)
{
  sp_sketch_put (sketch, sketch->width / 2, sketch->height / 2, SP_MAP_EXIT);
}

static void
trim_corners (SpSketch *sketch, int size)
{
  for (int y = 0; y < size; y++)
    {
      sp_sketch_fill (sketch, 0, y, size - y, 1, SP_MAP_WALL);
      sp_sketch_fill (sketch, sketch->width - size + y, y, size - y, 1, SP_MAP_WALL);
    }
}

/* Four trees and some fences, around a centrepiece. */
static void
draw_orchard (SpSketch *sketch)
{
  static const char *const trees[] = { ".#./###/.#.", "###/###/###", "###",
                                       "#/#/#",       "##./#../...", "###/.#./.#.",
                                       "#../###/#..", "###/#../#..", "..#/..#/###" };
  static const char *const centrepieces[] = { "..#../.###./#####/.###./..#..",
                                              "##.##/#...#/..b../#...#/##.##",
                                              "#####/...../..b../...../#####",
                                              "#...#/#...#/#.b.#/#...#/#...#",
                                              "..#../..#../#####/..#../..#.." };
  const char *tree = PICK (sketch, trees);

  sp_sketch_clear (sketch, 23, 17, SP_SYMMETRY_MIRRORS);
  trim_corners (sketch, sp_sketch_draw (sketch, 0, 2));
  sp_sketch_stamp (sketch, 11, 8, PICK (sketch, centrepieces));
  sp_sketch_stamp (sketch, sp_sketch_draw (sketch, 4, 5), 4, tree);
  if (sp_sketch_draw (sketch, 0, 2) > 0)
    sp_sketch_stamp (sketch, 11, 2, sp_sketch_draw (sketch, 0, 1) ? "#####" : "###");
  if (sp_sketch_draw (sketch, 0, 1))
    sp_sketch_stamp (sketch, 2, 8, "#/#/#");
  else
    sp_sketch_stamp (sketch, 1, 8, "###");
}

/* Nine rooms, with doors three cells wide; some doors are shut, and some walls gone. */
static void
draw_manor (SpSketch *sketch)
{
  int wing = sp_sketch_draw (sketch, 6, 8);
  int storey = sp_sketch_draw (sketch, 5, 6);
  int shut = sp_sketch_draw (sketch, 0, 5);
  int gone = sp_sketch_draw (sketch, 0, 5);
  int door_x = sp_sketch_draw (sketch, 2, wing - 4);
  const int doors[][4] = {
    { wing, 2, 1, storey - 3 }, { door_x, storey, 3, 1 }, { wing, 8, 1, 3 }, { 11, storey, 3, 1 }
  };
  const int walls[][4] = { { wing, 1, 1, storey - 1 }, { 1, storey, wing - 1, 1 } };

  sp_sketch_clear (sketch, 25, 19, SP_SYMMETRY_MIRRORS);
  sp_sketch_ring (sketch, 0);
  sp_sketch_fill (sketch, wing, 0, 1, sketch->height, SP_MAP_WALL);
  sp_sketch_fill (sketch, 0, storey, sketch->width, 1, SP_MAP_WALL);
  for (int i = 0; i < (int) G_N_ELEMENTS (doors); i++)
    if (i != shut)
      sp_sketch_fill (sketch, doors[i][0], doors[i][1], doors[i][2], doors[i][3], SP_MAP_FLOOR);
  if (gone < (int) G_N_ELEMENTS (walls))
    sp_sketch_fill (sketch, walls[gone][0], walls[gone][1], walls[gone][2], walls[gone][3],
                    SP_MAP_FLOOR);
  put_exit_in_centre (sketch);
}

/* Four sealed islands, each with a portal to the one across and one to the one beside it. */
static void
draw_wormholes (SpSketch *sketch)
{
  static const char *const hubs[] = { "#", "###/###/###", "..#../.###./#####/.###./..#..",
                                      "#######/#######/#######", "#####/#####/#####/#####/#####" };
  static const char *const capes[] = { "#", ".#./###/.#.", "..#../.###./#####/.###./..#..",
                                       "###/###/###" };
  int x;
  int y;

  sp_sketch_clear (sketch, 25, 19, SP_SYMMETRY_MIRRORS);
  trim_corners (sketch, sp_sketch_draw (sketch, 0, 3));
  sp_sketch_fill (sketch, 12, 0, 1, sketch->height, SP_MAP_WALL);
  sp_sketch_fill (sketch, 0, 9, sketch->width, 1, SP_MAP_WALL);
  sp_sketch_stamp (sketch, 12, 9, PICK (sketch, hubs));
  sp_sketch_stamp (sketch, 12, 0, PICK (sketch, capes));
  sp_sketch_stamp (sketch, 0, 9, PICK (sketch, capes));

  x = sp_sketch_draw (sketch, 3, 4);
  y = sp_sketch_draw (sketch, 3, 5);
  sp_sketch_put_portals (sketch, x, y, '1');

  x = sp_sketch_draw (sketch, 7, 8);
  y = y == 3 ? 4 + (x == 7) : 3;
  sp_sketch_put (sketch, x, y, '3');
  sketch->cells[(sketch->height - 1 - y) * sketch->width + x] = '4';
  sketch->cells[(sketch->height - y) * sketch->width - 1 - x] = '4';
}

#define MAZE_PITCH 3
#define MAZE_COLUMNS 8
#define MAZE_ROWS 6

static int
count_hedges (const SpSketch *sketch, int x, int y)
{
  return (sp_sketch_get (sketch, x - 1, y) == SP_MAP_WALL)
         + (sp_sketch_get (sketch, x + 1, y) == SP_MAP_WALL)
         + (sp_sketch_get (sketch, x, y - 1) == SP_MAP_WALL)
         + (sp_sketch_get (sketch, x, y + 1) == SP_MAP_WALL);
}

/* Each post that stands alone grows a hedge to a neighbour, which never closes a loop. The lanes
 * are two cells wide, so that a snake can turn round in any of them. */
static void
draw_hedges (SpSketch *sketch)
{
  SpSymmetry symmetry = sp_sketch_draw (sketch, SP_SYMMETRY_MIRRORS, SP_SYMMETRY_HALF_TURN);

  sp_sketch_clear (sketch, MAZE_COLUMNS * MAZE_PITCH + 1, MAZE_ROWS * MAZE_PITCH + 1, symmetry);
  sp_sketch_ring (sketch, 0);
  for (int y = MAZE_PITCH; y < sketch->height - 1; y += MAZE_PITCH)
    for (int x = MAZE_PITCH; x < sketch->width - 1; x += MAZE_PITCH)
      if (count_hedges (sketch, x, y) == 0)
        {
          int back = sp_sketch_draw (sketch, 0, 1) * MAZE_PITCH;

          if (sp_sketch_draw (sketch, 0, 1))
            sp_sketch_fill (sketch, x - back, y, MAZE_PITCH + 1, 1, SP_MAP_WALL);
          else
            sp_sketch_fill (sketch, x, y - back, 1, MAZE_PITCH + 1, SP_MAP_WALL);
        }
}

static void
draw_minefield (SpSketch *sketch)
{
  static const char *const nests[] = {
    "..k.k../.k...k./k.....k/...b.../k.....k/.k...k./..k.k..",
    "kk...kk/k.....k/......./...b.../......./k.....k/kk...kk",
    "k.....k/.k...k./......./...b.../......./.k...k./k.....k",
    ".kkkkk./......./......./...b.../......./......./.kkkkk.",
  };
  static const char *const clusters[] = { "k../.k./..k", "..k/.k./k..", "kkk",        "k/k/k",
                                          ".k./k.k/.k.", "kk/k.",       "k.k/.../k.k" };
  int gate = sp_sketch_draw (sketch, 3, 7);
  const char *cluster = PICK (sketch, clusters);
  int x = sp_sketch_draw (sketch, 4, 5);

  sp_sketch_clear (sketch, 23, 17, SP_SYMMETRY_MIRRORS);
  sp_sketch_fill (sketch, 0, 0, gate, 1, SP_MAP_WALL);
  sp_sketch_fill (sketch, 0, 0, 1, gate - 1, SP_MAP_WALL);
  sp_sketch_stamp (sketch, 11, 8, PICK (sketch, nests));
  sp_sketch_stamp (sketch, x, 4, cluster);
  if (sp_sketch_draw (sketch, 0, 1))
    sp_sketch_put (sketch, 11, 2, SP_SKETCH_SKULL);
  if (sp_sketch_draw (sketch, 0, 1))
    sp_sketch_put (sketch, 3, 8, SP_SKETCH_SKULL);
}

/* One gate in the middle of two facing sides of a ring, or two toward their ends. */
static void
cut_gates (SpSketch *sketch, int inset, gboolean in_sides)
{
  int middle = (in_sides ? sketch->height : sketch->width) / 2;
  int start = sp_sketch_draw (sketch, 0, 2) > 0 && inset < 5 ? inset + sp_sketch_draw (sketch, 2, 3)
                                                             : middle - 1;

  if (in_sides)
    sp_sketch_fill (sketch, inset, start, 1, 3, SP_MAP_FLOOR);
  else
    sp_sketch_fill (sketch, start, inset, 3, 1, SP_MAP_FLOOR);
}

/* Two rings of wall around the exit, whose gates never line up. */
static void
draw_citadel (SpSketch *sketch)
{
  gboolean in_sides = sp_sketch_draw (sketch, 0, 1);
  int features = sp_sketch_draw (sketch, 1, 7);

  sp_sketch_clear (sketch, 25, 21, SP_SYMMETRY_MIRRORS);
  trim_corners (sketch, sp_sketch_draw (sketch, 0, 2));
  sp_sketch_ring (sketch, 3);
  sp_sketch_ring (sketch, 7);
  cut_gates (sketch, 3, in_sides);
  cut_gates (sketch, 7, !in_sides);
  if (features & 1)
    sp_sketch_fill (sketch, 3, 3, 2, 2, SP_MAP_WALL);
  if (features & 2)
    sp_sketch_stamp (sketch, in_sides ? 12 : 3, in_sides ? 3 : 10, ".#./###/.#.");
  if (features & 4)
    sp_sketch_stamp (sketch, in_sides ? 7 : 12, in_sides ? 10 : 7, ".#./###/.#.");
  put_exit_in_centre (sketch);
}

/* A small, crowded knot garden. */
static void
draw_puzzle (SpSketch *sketch)
{
  static const char *const knots[] = { "###",   "#/#/#", "##/#.",   "##/.#",
                                       "#./##", ".#/##", "###/#..", "#./#./##" };
  const char *knot = PICK (sketch, knots);
  int x = sp_sketch_draw (sketch, 3, 4);
  int y = sp_sketch_draw (sketch, 3, 4);

  sp_sketch_clear (sketch, 15, 13, SP_SYMMETRY_MIRRORS);
  sp_sketch_ring (sketch, 0);
  sp_sketch_stamp (sketch, x, y, knot);
  sp_sketch_fill (sketch, 7, sp_sketch_draw (sketch, 1, 3), 1, 2, SP_MAP_WALL);
  sp_sketch_fill (sketch, sp_sketch_draw (sketch, 0, 4), 6, 2, 1, SP_MAP_WALL);
  put_exit_in_centre (sketch);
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
