/* Still pictures, onto any Cairo context: a game, a map, or one piece as an icon.
 *
 * Nothing is kept between calls. For a board that moves, see sp-painter.h.
 */

#pragma once

#include "content/sp-theme.h"
#include "engine/sp-game.h"
#include "paint/sp-layout.h"

typedef enum
{
  SP_PIECE_FOOD,
  SP_PIECE_HEAD,
  SP_PIECE_BODY,
  SP_PIECE_WALL,
  SP_PIECE_PORTAL,
  SP_PIECE_EXIT,
  SP_PIECE_FLOOR,
  SP_PIECE_TILE,
  SP_PIECE_TWIST,
} SpPieceKind;

typedef struct
{
  SpPieceKind kind;
  guint number; /* HEAD and BODY: which snake, from 0; PORTAL: its digit; TWIST: its SpMechanicId */
  const SpFoodLook *food; /* FOOD */
  SpTile tile;            /* TILE: any but a head or a food, with its group or direction */
  SpMechanicId viewer;    /* SP_TWIST_GRAVITY for a tile as that shows it, or 0 */
} SpPiece;

/* A tile with its usual settings, or a twist. */
SpPiece sp_piece_for_mechanic (SpMechanicId id);

/* @layout is one for the board's width and height. What lies outside its frame is left alone. */
void sp_paint_game (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpGame *game);
/* The map need not be playable. A body is drawn as far as it fits, and a letter that the legend
 * lacks as a question mark. */
void sp_paint_map (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpRules *rules);

/* Fills a square of @size units at the origin, each of @scale pixels. The piece stands on a patch
 * of the theme's floor, so that it shows on any background. */
void sp_paint_piece (cairo_t *cr, double size, double scale, const SpTheme *theme,
                     const SpPiece *piece);
