#include "paint/scene/sp-twist-look.h"

#include "engine/sp-mechanic.h"

#include <glib/gi18n.h>

/* In cells. */
#define SIGN_WIDTH 7.0
#define SIGN_HEIGHT 1.3
#define LETTER_HEIGHT 0.8

/* number: the twist's SpMechanicId; part: which cell of the sign this is, from its middle. A
 * sprite is square, so a sign is cut up rather than take a square of its width. */
static void
draw_sign (cairo_t *cr, const SpTheme *theme, const SpSprite *sign)
{
  const char *name = _ (sp_mechanics[sign->number]->name);
  cairo_text_extents_t text;
  double size;
  double half;

  cairo_scale (cr, 1 / SIGN_HEIGHT, 1 / SIGN_HEIGHT);
  cairo_translate (cr, -sign->part * SIGN_HEIGHT, 0);
  cairo_select_font_face (cr, theme->style == SP_THEME_STYLE_PIXELS ? "monospace" : "sans-serif",
                          CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, LETTER_HEIGHT);
  cairo_text_extents (cr, name, &text);
  size = LETTER_HEIGHT * MIN (1, (SIGN_WIDTH - 1.5) / MAX (text.width, 1));
  cairo_set_font_size (cr, size);
  cairo_text_extents (cr, name, &text);

  half = text.width / 2 + 0.45;
  sp_ink_rounded (cr, (cairo_rectangle_t){ -half, -0.6, 2 * half, 1.2 },
                  theme->style == SP_THEME_STYLE_PIXELS ? 0 : 0.6);
  sp_ink_fill (cr, theme->colors[SP_COLOR_TEXT], 1);
  cairo_move_to (cr, -text.width / 2 - text.x_bearing, 0.35 * size);
  sp_ink_set (cr, theme->colors[SP_COLOR_FLOOR], 1);
  cairo_show_text (cr, name);
}

static const SpSpriteKind sign_kind = { draw_sign, NULL, 0.5 };

/* In the half of the board that the head is not in. */
static void
stamp_sign (const SpScene *scene, SpStamps *stamps, SpCell head, double opacity)
{
  const SpLayout *layout = sp_stamps_get_layout (stamps);
  SpMechanicSet twists = sp_rules_get_blended_twists (scene->game->rules) & scene->game->in_force;
  gboolean is_high = 2 * (head / layout->columns) < layout->rows;
  /* Whole pixels on both sides of a cell, so that the pieces meet. */
  int margin = (int) round ((MIN (layout->columns, layout->rows) / 14.0 - 1) * layout->cell / 2);
  double side = 1 + 2.0 * MAX (0, margin) / layout->cell;
  SpSprite sign = { .kind = &sign_kind, .swell = (float) (side - 1 - 1e-4) };

  if (twists == 0)
    return;

  sign.number = (gint32) sp_mechanic_set_pop (&twists);
  for (int i = -2; i <= 2; i++)
    {
      sign.part = (float) i;
      sp_stamps_add (stamps, &sign,
                     (SpPoint){ (layout->columns - 1) / 2.0 + i * side,
                                is_high ? layout->rows - 1 - side : side },
                     opacity, SP_STAMP_ABOVE);
    }
}

static void
cue_sign (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  stamp_sign (scene, stamps, cell, sp_quantize (0.85 * sp_ease_out (5 - 5 * part), 8));
}

/* Cues need animation, and none comes before the first tick. */
static void
stamp_still_sign (const SpScene *scene, SpStamps *stamps)
{
  const SpSnake *snake = &scene->game->snakes[0];
  gboolean is_new = scene->game->tick == 0;

  for (guint i = 0; scene->motion == NULL && i < MIN (snake->length, 6); i++)
    is_new |= sp_snake_get_segment (snake, i)->fed;
  if (is_new && scene->game->status == SP_STATUS_PLAYING)
    stamp_sign (scene, stamps, sp_snake_get_head (snake), 0.85);
}

static void
draw_blender (cairo_t *cr, const SpTheme *theme, const SpSprite *blender)
{
  sp_ink_stroke_outline (cr, "M26 -30 C54 -32 50 4 20 4", theme->colors[SP_COLOR_WALL], 1, 0.08);
  sp_ink_trace (cr, "M-32 -40 L28 -40 L18 22 L-22 22 Z");
  sp_art_fill_solid (cr, theme, theme->colors[SP_COLOR_POISON_FOOD]);
  sp_ink_trace (cr, "M-22 24 L18 24 L27 50 L-31 50 Z M-35 -50 L31 -50 L31 -40 L-35 -40 Z");
  sp_art_fill_solid (cr, theme, theme->colors[SP_COLOR_WALL]);
  sp_ink_circle (cr, -0.02, 0.38, 0.055);
  sp_ink_fill (cr, SP_WHITE, 1);
  cairo_translate (cr, -0.04, -0.1);
  sp_ink_spiral (cr, 0.19, 1.75);
  sp_ink_stroke (cr, SP_WHITE, 1, 0.055);
}

static const SpSpriteKind blender_kind = { draw_blender, NULL, 0.56 };

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &blender_kind }, SP_ORIGIN, 1);
}

const SpLook sp_look_blender = {
  .over = stamp_still_sign,
  .cues = { { "blender", SP_LONGEST_CUE_US, cue_sign } },
  .icon = stamp_icon,
  .dotted_icon = { 0xfc, 0x87, 0xb5, 0x4e, 0x78, 0x30, 0xfc, 0xdc },
};
