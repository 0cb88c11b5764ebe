#include "paint/sp-art.h"

G_STATIC_ASSERT (sizeof (SpSprite) == 10 * sizeof (guint32));

#define FAR_BEHIND (-9)

static const struct
{
  SpArt *art;
  SpArt *pixels; /* NULL where that style has no art of its own */
  double radius; /* of the square that it stays in */
} kinds[SP_N_SPRITE_KINDS] = {
  [SP_SPRITE_BODY] = { sp_art_body, sp_pixels_body, 0.5 },
  [SP_SPRITE_HEAD] = { sp_art_head, sp_pixels_head, 0.68 },
  [SP_SPRITE_FOOD] = { sp_art_food, sp_pixels_food, 0.6 },
  [SP_SPRITE_TRACE] = { sp_art_trace, sp_pixels_trace, 0.6 },
  [SP_SPRITE_BADGE] = { sp_art_badge, NULL, 0.56 },
  [SP_SPRITE_GLOW] = { sp_art_glow, sp_pixels_glow, 0.95 },
  [SP_SPRITE_DASHES] = { sp_art_dashes, NULL, 0.7 },
  [SP_SPRITE_CRUMBS] = { sp_art_crumbs, NULL, 1.05 },
  [SP_SPRITE_POINTS] = { sp_art_points, sp_pixels_points, 0.5 },
  [SP_SPRITE_PORTAL] = { sp_art_portal, sp_pixels_portal, 0.5 },
  [SP_SPRITE_EXIT] = { sp_art_exit, sp_pixels_exit, 0.5 },
  [SP_SPRITE_RING] = { sp_art_ring, NULL, 0.82 },
  [SP_SPRITE_POINTER] = { sp_art_pointer, NULL, 1.4 },
  [SP_SPRITE_IMPACT] = { sp_art_impact, NULL, 0.5 },
  [SP_SPRITE_EDGE] = { sp_art_edge, NULL, 1.2 },
  [SP_SPRITE_STEP] = { sp_art_step, NULL, 0.62 },
  [SP_SPRITE_UNKNOWN] = { sp_art_unknown, NULL, 0.5 },
};

SpPoint
sp_sprite_get_reach (const SpSprite *sprite)
{
  SpPoint radius = { kinds[sprite->kind].radius, kinds[sprite->kind].radius };

  if (sprite->kind == SP_SPRITE_BODY && (sprite->state & (SP_BODY_TIP | SP_BODY_NECK)) != 0)
    radius.x = radius.y = sprite->state & SP_BODY_NECK ? 1 : 0.75;
  else if (sprite->kind == SP_SPRITE_HEAD && sprite->part > 0)
    radius.x = radius.y = 0.98;
  else if (sprite->kind == SP_SPRITE_POINTS)
    radius.x = 0.15 + 0.25 * g_snprintf (NULL, 0, SP_POINTS_FORMAT, sprite->number);

  return (SpPoint){ MAX (0, radius.x * (1 + sprite->swell) - 0.5),
                    MAX (0, radius.y * (1 + sprite->swell) - 0.5) };
}

void
sp_sprite_draw (cairo_t *cr, const SpTheme *theme, const SpSprite *sprite)
{
  SpArt *pixels = theme->style == SP_THEME_STYLE_PIXELS ? kinds[sprite->kind].pixels : NULL;

  if (sprite->swell <= -1)
    return;

  cairo_save (cr);
  cairo_scale (cr, 1 + sprite->swell, 1 + sprite->swell);
  (pixels != NULL ? pixels : kinds[sprite->kind].art) (cr, theme, sprite);
  cairo_restore (cr);
}

/* Each of these faces a sprite right, and gives what right and down were. */

static void
face_body_right (SpSprite *body, SpDirection *ahead, SpDirection *aside)
{
  *ahead = body->in;
  *aside = body->out != body->in ? body->out : sp_direction_clockwise (body->in);
  body->out = body->out != body->in ? SP_DIRECTION_DOWN : SP_DIRECTION_RIGHT;
  body->in = SP_DIRECTION_RIGHT;
}

static void
face_head_right (SpSprite *head, SpDirection *ahead, SpDirection *aside)
{
  guint quarters = (guint) lround (head->angle / G_PI_2);

  *ahead = (SP_DIRECTION_RIGHT + quarters) % SP_N_DIRECTIONS;
  *aside = sp_direction_clockwise (*ahead);
  head->angle = sp_quantize (remainder (head->angle - quarters % SP_N_DIRECTIONS * G_PI_2, SP_TURN),
                             SP_HEAD_ANGLES / SP_TURN);
  head->out = (head->out - quarters) % SP_N_DIRECTIONS;
}

gboolean
sp_sprite_find_original (const SpSprite *sprite, const SpTheme *theme, SpSprite *original,
                         cairo_matrix_t *turn)
{
  SpDirection ahead = SP_DIRECTION_RIGHT;
  SpDirection aside = SP_DIRECTION_DOWN;

  /* The gaps between dots are all on one side. */
  if (theme->style == SP_THEME_STYLE_PIXELS)
    return FALSE;

  *original = *sprite;
  if (sprite->kind == SP_SPRITE_BODY)
    face_body_right (original, &ahead, &aside);
  else if (sprite->kind == SP_SPRITE_HEAD && sprite->state != SP_MOOD_HAPPY)
    face_head_right (original, &ahead, &aside);

  cairo_matrix_init (turn, sp_direction_dx (ahead), sp_direction_dy (ahead),
                     sp_direction_dx (aside), sp_direction_dy (aside), 0, 0);
  return ahead != SP_DIRECTION_RIGHT || aside != SP_DIRECTION_DOWN;
}

SpSprite
sp_sprite_for_food (const SpTheme *theme, const SpFoodLook *look)
{
  return (SpSprite){ .kind = SP_SPRITE_FOOD,
                     .number = (gint32) look->shape,
                     .color = sp_color_pack (sp_theme_resolve_color (theme, look->color)) };
}

SpSprite
sp_sprite_for_body (guint snake)
{
  return (SpSprite){ .kind = SP_SPRITE_BODY,
                     .number = (gint32) snake,
                     .in = SP_DIRECTION_RIGHT,
                     .out = SP_DIRECTION_RIGHT,
                     .tail = FAR_BEHIND,
                     .taper = 1,
                     .end = 1 };
}
