#include "paint/scene/sp-twist-look.h"

#include "engine/sp-mechanic.h"

#define BEAD_RADIUS 0.39
#define STRING_SAMPLES 8

/* Each of these draws a piece of body. Its detail says whether it has a bead. */

static double
get_bead_size (const SpSprite *body)
{
  return body->detail && body->end > 0.25 ? sp_ease_out ((1 - body->tail) / 1.1) : 0;
}

static void
draw_bead (cairo_t *cr, const SpTheme *theme, const SpSprite *body)
{
  SpSkin skin = sp_theme_get_skin (theme, body->number);
  SpPoint middle = sp_track_get_point (body->in, body->out, MAX (0.5, body->tail), 0);
  double size = get_bead_size (body);

  for (int i = 0; i <= STRING_SAMPLES; i++)
    {
      double along = sp_lerp (sp_body_get_start (body), body->end, (double) i / STRING_SAMPLES);
      SpPoint point = sp_track_get_point (body->in, body->out, along, 0);

      cairo_line_to (cr, point.x, point.y);
    }
  sp_ink_stroke (cr, skin.body, 1, 0.07);
  if (size == 0)
    return;

  cairo_translate (cr, middle.x / 3, middle.y / 3);
  cairo_scale (cr, size, size);
  sp_ink_circle (cr, 0, 0, 0.5);
  sp_ink_fill (cr, sp_color_unpack (body->color), body->state & SP_BODY_AURA ? 0.7 : 0);
  sp_ink_circle (cr, 0, 0, BEAD_RADIUS);
  sp_art_fill_solid (cr, theme, skin.body);
  /* The marks of each player's own body. */
  sp_ink_fill_outline (
      cr,
      (const char *[]){ "M0 -17 L17 0 L0 17 L-17 0 Z",
                        "M-18 -28 L-7 -28 L-7 28 L-18 28 Z M18 -28 L7 -28 L7 28 L18 28 Z",
                        "O0 0 12", "M-30 -7 L30 -7 L30 7 L-30 7 Z" }[body->number % SP_MAX_PLAYERS],
      sp_color_get_legible (skin.body), 0.6);
  sp_ink_stroke_outline (cr, "M-29 -8 C-27 -18 -19 -26 -9 -29", SP_WHITE, 0.7, 0.06);
}

static void
draw_bead_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *body)
{
  /* With one ink, only these marks tell the players apart. */
  static const SpBitmap large[SP_MAX_PLAYERS] = {
    { 0x3c, 0x7e, 0xdf, 0xbf, 0xff, 0xff, 0x7e, 0x3c },
    { 0x3c, 0x5a, 0xdb, 0xdb, 0xdb, 0xdb, 0x5a, 0x3c },
    { 0x3c, 0x7e, 0xe7, 0xc3, 0xc3, 0xe7, 0x7e, 0x3c },
    { 0x3c, 0x7e, 0xff, 0x81, 0x81, 0xff, 0x7e, 0x3c },
  };
  static const SpBitmap small = { 0x00, 0x00, 0x18, 0x3c, 0x3c, 0x18, 0x00, 0x00 };
  SpColor color = sp_theme_get_skin (theme, body->number).body;

  for (int i = 0; i < SP_DOTS; i += 2)
    {
      double along = (double) i / SP_DOTS;
      SpDirection leg = along < 0.5 ? body->in : body->out;
      SpPoint point = sp_track_get_point (leg, leg, along, 0);

      if (along >= sp_body_get_start (body) && along <= body->end)
        sp_pixels_dot (cr, CLAMP (4 + point.x * SP_DOTS, 0, 7),
                       CLAMP (4 + point.y * SP_DOTS, 0, 7));
    }
  sp_ink_fill (cr, color, 1);
  if (get_bead_size (body) > 0.3)
    sp_pixels_draw (cr, get_bead_size (body) > 0.8 ? large[body->number % SP_MAX_PLAYERS] : small,
                    color, 1);
}

static const SpSpriteKind bead_kind = { draw_bead, draw_bead_pixels, 0.5 };

static void
dress_segment (const SpPose *pose, const SpSegment *segment, SpSprite *body, double *opacity)
{
  body->kind = &bead_kind;
  body->detail = !(body->state & (SP_BODY_SINKS | SP_BODY_RISES))
                 && !sp_mechanic_beads.lets_through (pose->game, pose->number, segment);
  /* Leaves out what makes no difference to it, so that fewer pictures are kept. */
  body->state &= SP_BODY_AURA | SP_BODY_RISES;
  body->tail = MAX (body->tail, -0.1F);
  body->taper = 1;
}

static void
stamp_icon (SpStamps *stamps)
{
  SpSprite bead = sp_sprite_for_body (0);

  bead.kind = &bead_kind;
  bead.out = SP_DIRECTION_UP;
  sp_stamps_add_scaled (stamps, bead, (SpPoint){ 0.25, 0.25 }, 0.62);
  bead.detail = TRUE;
  bead.out = SP_DIRECTION_RIGHT;
  sp_stamps_add_scaled (stamps, bead, (SpPoint){ -0.28, 0.25 }, 0.62);
  bead.in = bead.out = SP_DIRECTION_UP;
  sp_stamps_add_scaled (stamps, bead, (SpPoint){ 0.25, -0.28 }, 0.62);
}

const SpLook sp_look_beads = {
  .dress_segment = dress_segment,
  .icon = stamp_icon,
  .dotted_icon = { 0x07, 0x07, 0x07, 0x02, 0x00, 0xe2, 0xf4, 0xe0 },
};
