#include "paint/art/sp-art-side.h"
#include "paint/art/sp-art.h"

G_STATIC_ASSERT (sizeof (SpSprite) == sizeof (gpointer) + 10 * sizeof (guint32));

#define FAR_BEHIND (-9)

void
sp_extent_add_circle (SpExtent *extent, SpPoint centre, double radius)
{
  extent->left = MIN (extent->left, centre.x - radius);
  extent->top = MIN (extent->top, centre.y - radius);
  extent->right = MAX (extent->right, centre.x + radius);
  extent->bottom = MAX (extent->bottom, centre.y + radius);
}

static int
count_digits (int number)
{
  int count = 1;

  while ((number /= 10) != 0)
    count++;
  return count;
}

SpExtent
sp_sprite_get_extent (const SpSprite *sprite)
{
  double radius = sprite->kind->radius;
  double size = 1 + sprite->swell;
  SpExtent extent = { -radius, -radius, radius, radius };

  if (sprite->kind == &sp_sprite_body)
    sp_body_add_ends (sprite, &extent);
  else if (sprite->kind == &sp_sprite_head)
    sp_head_add_tongue (sprite, &extent);
  else if (sprite->kind == &sp_sprite_wall)
    sp_wall_add_shadow (sprite, &extent);
  else if (sprite->kind == &sp_sprite_earth)
    sp_earth_add_turf (sprite, &extent);
  else if (sprite->kind == &sp_sprite_points)
    {
      extent.right = 0.15 + 0.25 * (1 + count_digits (sprite->number));
      extent.left = -extent.right;
    }

  extent = (SpExtent){ size * extent.left, size * extent.top, size * extent.right,
                       size * extent.bottom };
  sp_extent_add_circle (&extent, (SpPoint){ 0, 0 }, 0.5);
  return extent;
}

void
sp_sprite_draw (cairo_t *cr, const SpTheme *theme, const SpSprite *sprite)
{
  SpArt *pixels = theme->style == SP_THEME_STYLE_PIXELS ? sprite->kind->pixels : NULL;

  if (sprite->swell <= -1)
    return;

  cairo_save (cr);
  cairo_scale (cr, 1 + sprite->swell, 1 + sprite->swell);
  (pixels != NULL ? pixels : sprite->kind->art) (cr, theme, sprite);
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
  head->angle =
      sp_quantize_angle (remainder (head->angle - quarters % SP_N_DIRECTIONS * G_PI_2, SP_TURN));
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
  if (sprite->kind == &sp_sprite_body)
    face_body_right (original, &ahead, &aside);
  else if (sprite->kind == &sp_sprite_head && sprite->state != SP_MOOD_HAPPY)
    face_head_right (original, &ahead, &aside);

  cairo_matrix_init (turn, sp_direction_dx (ahead), sp_direction_dy (ahead),
                     sp_direction_dx (aside), sp_direction_dy (aside), 0, 0);
  return ahead != SP_DIRECTION_RIGHT || aside != SP_DIRECTION_DOWN;
}

SpSprite
sp_sprite_for_food (const SpTheme *theme, const SpFoodLook *look)
{
  return (SpSprite){ .kind = &sp_sprite_food,
                     .number = (gint32) look->shape,
                     .color = sp_color_pack (sp_theme_resolve_color (theme, look->color)) };
}

SpSprite
sp_sprite_for_body (guint snake)
{
  return (SpSprite){ .kind = &sp_sprite_body,
                     .number = (gint32) snake,
                     .in = SP_DIRECTION_RIGHT,
                     .out = SP_DIRECTION_RIGHT,
                     .tail = FAR_BEHIND,
                     .taper = 1,
                     .end = 1 };
}

SpSprite
sp_sprite_for_head (guint skin, SpDirection facing, SpMood mood)
{
  return (SpSprite){ .kind = &sp_sprite_head,
                     .number = (gint32) skin,
                     .state = mood,
                     .out = facing,
                     .angle = (float) sp_direction_to_angle (facing) };
}
