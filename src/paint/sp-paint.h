/* Still pictures, onto any Cairo context: a game, a map, or one piece as an icon.
 *
 * Nothing is kept between calls. For a board that moves, see sp-painter.h.
 */

#pragma once

#include "content/sp-theme.h"
#include "engine/sp-game.h"
#include "paint/sp-layout.h"

/* A board as it is written, which need not be playable. All of it is borrowed. */
typedef struct
{
  guint width;
  guint height;
  SpEdges edges;
  const char *cells;    /* the rows run together, or NULL for bare floor */
  const SpRules *rules; /* for the legend, start_length and goal; may be NULL */
} SpMap;

typedef enum
{
  SP_PIECE_FOOD,
  SP_PIECE_HEAD,
  SP_PIECE_BODY,
  SP_PIECE_WALL,
  SP_PIECE_PORTAL,
  SP_PIECE_EXIT,
  SP_PIECE_FLOOR,
} SpPieceKind;

typedef struct
{
  SpPieceKind kind;
  guint number;           /* HEAD and BODY: which snake, from 0; PORTAL: its digit */
  const SpFoodLook *food; /* FOOD */
} SpPiece;

SpMap sp_map_from_rules (const SpRules *rules);

/* @layout is one for the board's width and height. What lies outside its frame is left alone. */
void sp_paint_game (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpGame *game);
/* A body is drawn as far as it fits, and a letter that the legend lacks as a question mark. */
void sp_paint_map (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpMap *map);

/* Fills a square of @size units at the origin, each of @scale pixels. The piece stands on a tile
 * of the theme's floor, so that it shows on any background. */
void sp_paint_piece (cairo_t *cr, double size, double scale, const SpTheme *theme,
                     const SpPiece *piece);
