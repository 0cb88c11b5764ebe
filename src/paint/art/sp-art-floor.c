/* What lies on the floor and plays no part: its pattern, and a scatter of small, faint things.
 * Each stays within its cell, so that any cells can be repainted alone. */

#include "paint/art/sp-art-decor.h"

/* In units. In a smaller cell it would only be noise. */
#define DECORATED_CELL 14
#define N_FORMS 4
#define N_MOTIFS 3

/* Each cell has one of the forms, in hundredths of it about its centre. */
typedef struct
{
  double line; /* its width, or 0 to fill */
  double strength;
  const char *forms[N_FORMS];
} Pattern;

typedef struct
{
  guint32 color;
  double line;
  const char *outline;
} Part;

typedef struct
{
  double share; /* of the cells at the edge. The middle has fewer. */
  gboolean turns;
  Part motifs[N_MOTIFS][2];
} Scatter;

/* clang-format off */

#define SEAMS "R-50 -50 100 3 R-50 0 100 3 "
#define FLAG "R-50 -50 100 3 R-50 -47 3 97 "
#define LOZENGE "M0 -50 L50 0 L0 50 L-50 0 Z"
#define CROSSES "R-50 -50 9 2 R41 -50 9 2 R-50 48 9 2 R41 48 9 2 " \
                "R-50 -48 2 7 R48 -48 2 7 R-50 41 2 7 R48 41 2 7 "
#define CORNERS "M-50 -50 L-36 -50 L-50 -36 Z M50 -50 L50 -36 L36 -50 Z " \
                "M50 50 L36 50 L50 36 Z M-50 50 L-50 36 L-36 50 Z "

static const Pattern patterns[SP_N_FLOOR_PATTERNS] = {
  [SP_FLOOR_LAWN] = { 0.03, 0.1, { "M-28 -14 L-30 -24 M-20 -14 L-17 -23 M20 30 L22 21",
    "M16 -18 L14 -27 M24 -18 L27 -26", "M-14 32 L-16 23 M-6 32 L-3 24 M28 -4 L30 -12", "" } },
  [SP_FLOOR_FLAGSTONES] = { 0, 0.09, { FLAG, FLAG "M-47 -47 L-37 -47 L-47 -37 Z",
    FLAG "O22 18 2 O30 26 2", FLAG "M50 50 L38 50 L50 40 Z" } },
  [SP_FLOOR_PLANKS] = { 0, 0.11, { SEAMS "R-50 -47 3 47 O-38 -24 2", SEAMS "R-24 24 44 2",
    SEAMS "R-50 3 3 47 O-38 26 2", SEAMS "R-10 -26 40 2" } },
  [SP_FLOOR_HARLEQUIN] = { 0, 0.035, { LOZENGE, LOZENGE, LOZENGE, LOZENGE } },
  [SP_FLOOR_CHART] = { 0, 0.14, { CROSSES, CROSSES, CROSSES, CROSSES } },
  [SP_FLOOR_RIPPLES] = { 0.035, 0.085, { "M-38 -16 C-22 -28 -6 -6 12 -18 M-8 24 C8 12 20 32 38 20",
    "M-30 8 C-12 -4 6 16 28 4", "", "M-4 -22 C10 -32 22 -14 38 -24 M-38 26 C-26 18 -16 32 -2 24" } },
  [SP_FLOOR_MOSAIC] = { 0, 0.085, { CORNERS, CORNERS, CORNERS, CORNERS } },
  [SP_FLOOR_SPECKLES] = { 0, 0.09, { "O-26 -20 3 O18 28 2 O30 -8 2", "O-8 24 3 O22 -28 2",
    "O-30 14 2 O4 -14 2 O28 20 3", "O-18 -32 2" } },
};

#define TUFT "M0 9 L0 -10 M-3 9 C-4 2 -7 -3 -11 -6 M3 9 C4 2 7 -2 11 -5"
#define BLOOM "O0 -8 6 O8 -2 6 O5 7 6 O-5 7 6 O-8 -2 6"
#define LEAF "M-14 0 C-6 -11 8 -9 15 0 C8 9 -6 11 -14 0 Z"
#define PETAL "M-9 0 C-4 -9 9 -7 9 0 C9 7 -4 9 -9 0 Z"
#define GLINT "M0 -12 C1 -3 3 -1 12 0 C3 1 1 3 0 12 C-1 3 -3 1 -12 0 C-3 -1 -1 -3 0 -12 Z"
#define FLAKE "M0 -12 L0 12 M-10 -6 L10 6 M-10 6 L10 -6"
#define FROND "M-15 6 C-5 3 5 -1 15 -8 M-9 4 L-10 -5 M-9 4 L-3 11 M-1 1 L-2 -8 M-1 1 L5 7 " \
              "M7 -3 L6 -10 M7 -3 L12 1"

static const Scatter scatters[SP_N_DECORATIONS] = {
  [SP_DECORATION_DAISIES] = { 0.3, FALSE, { { { 0x58a838, 0.035, TUFT } },
    { { 0xffffff, 0, BLOOM }, { 0xf0b400, 0, "O0 0 4" } }, { { 0x58a838, 0.035, TUFT } } } },
  [SP_DECORATION_LEAVES] = { 0.22, TRUE, { { { 0xe0912f, 0, LEAF } }, { { 0xd0602a, 0, LEAF } },
    { { 0x8aa040, 0.035, TUFT } } } },
  [SP_DECORATION_PETALS] = { 0.28, TRUE, { { { 0xf78ab8, 0, PETAL } },
    { { 0xf78ab8, 0, "E-6 -4 6 4 E8 7 5 3" } }, { { 0xffffff, 0, PETAL } } } },
  [SP_DECORATION_CONFETTI] = { 0.36, TRUE, { { { 0xf768a8, 0, "R-9 -3 13 6" }, { 0x40b0f0, 0, "O10 10 3" } },
    { { 0x30c0a0, 0.04, "M-13 2 C-8 -10 -3 -6 0 0 C3 6 8 10 13 -2" } },
    { { 0xf0b020, 0, "R-2 -12 6 12" }, { 0xa070f0, 0, "R-12 6 9 5" } } } },
  [SP_DECORATION_SHELLS] = { 0.16, TRUE, {
    { { 0xf09078, 0, "M0 10 L-12 -2 C-10 -14 10 -14 12 -2 Z R-5 7 10 4" },
      { 0xffffff, 0.02, "M0 7 L0 -8 M-2 6 L-7 -5 M2 6 L7 -5" } },
    { { 0x40a890, 0.035, "M-13 4 C-8 -8 -2 8 3 -2 C6 -7 10 -7 13 -4" } },
    { { 0x50b0e0, 0, "E-3 0 11 6 E10 9 4 3" } } } },
  [SP_DECORATION_SPARKLES] = { 0.3, FALSE, { { { 0xf0c050, 0, GLINT } },
    { { 0x9a90f0, 0.018, "M-12 8 L-2 -7 L12 -1" }, { 0x9a90f0, 0, "O-12 8 3 O-2 -7 3 O12 -1 3" } },
    { { 0x9a90f0, 0, "O-6 -5 3 O8 7 2" } } } },
  [SP_DECORATION_SNOWFLAKES] = { 0.22, TRUE, { { { 0xa8b4dc, 0.028, FLAKE } },
    { { 0xa8b4dc, 0, "O-7 -5 3 O7 0 2 O-2 9 2" } },
    { { 0x98a0c0, 0, "E-8 -5 5 3 E2 5 5 3 E11 -5 4 3" } } } },
  [SP_DECORATION_REEDS] = { 0.28, FALSE, {
    { { 0x4f9450, 0.03, "M-5 15 L-7 -4 M4 15 L6 -8 M0 15 C-2 8 -9 4 -14 3" },
      { 0x8a6030, 0.06, "M-7 -3 L-8 -10 M6 -7 L7 -14" } },
    { { 0x3f9ea6, 0.025, "E0 0 14 6 E0 0 6 2" } }, { { 0x4f9450, 0.035, TUFT } } } },
  [SP_DECORATION_PEBBLES] = { 0.18, FALSE, { { { 0xb88858, 0, "E-5 2 8 5 E9 6 4 3" } },
    { { 0x90a050, 0.03, TUFT } }, { { 0xb88858, 0, "E4 -3 5 4 O-7 5 3" } } } },
  [SP_DECORATION_FERNS] = { 0.26, TRUE, { { { 0x1b9f57, 0.032, FROND } },
    { { 0x58b050, 0, LEAF } }, { { 0x58b050, 0, "O-6 -3 5 O3 4 6 O7 -6 3" } } } },
  [SP_DECORATION_EMBERS] = { 0.3, TRUE, { { { 0xff7426, 0, "O-6 -4 3 O7 6 2 O6 -9 2" } },
    { { 0x786068, 0, "M-10 2 L-4 -6 L5 -4 L7 4 L-2 7 Z" } },
    { { 0xff7426, 0, "M-5 0 L0 -4 L6 0 L0 4 Z" } } } },
  [SP_DECORATION_FIREFLIES] = { 0.28, FALSE, { { { 0x40e0c0, 0, "O-6 -5 4 O8 6 2" } },
    { { 0x4f80c8, 0.032, FROND } }, { { 0xe8d860, 0, "O3 -4 3 O-8 7 2" } } } },
};

/* clang-format on */

/* Its ink is mixed with the cell's colour here, since Cairo is much quicker with an opaque one. */
static void
draw_pattern (cairo_t *cr, const SpTheme *theme, SpColor ground, double noise)
{
  const Pattern *pattern = &patterns[theme->decor.floor];
  gboolean dark = sp_theme_is_dark (theme);
  SpColor ink = sp_color_darken (theme->colors[SP_COLOR_BORDER], dark ? 0 : 0.25);

  sp_ink_trace (cr, pattern->forms[(int) (N_FORMS * noise)]);
  sp_ink_stroke_or_fill (cr, sp_color_mix (ground, ink, pattern->strength * (dark ? 1.9 : 1.6)), 1,
                         pattern->line);
}

/* It keeps off the centre of its cell, where things in play stand. */
static void
draw_motif (cairo_t *cr, const SpTheme *theme, const Scatter *scatter, guint seed)
{
  const Part *parts = scatter->motifs[(int) (N_MOTIFS * sp_noise_2d (seed, 1))];
  double angle = SP_TURN * sp_noise_2d (seed, 2);

  cairo_translate (cr, 0.26 * cos (angle), 0.26 * sin (angle));
  cairo_scale (cr, 1.15, 1.15);
  if (scatter->turns)
    cairo_rotate (cr, SP_TURN * sp_noise_2d (seed, 3));
  for (const Part *part = parts; part < parts + 2 && part->outline != NULL; part++)
    {
      SpColor color = sp_theme_soften (theme, part->color, SP_FAINT_CONTRAST);

      sp_ink_trace (cr, part->outline);
      sp_ink_stroke_or_fill (cr, color, 1, part->line);
    }
}

void
sp_art_decorate_cell (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, int column,
                      int row, SpColor ground)
{
  const Scatter *scatter = &scatters[theme->decor.decoration];
  guint row_seed = (guint) sp_hash_mix (sp_hash_mix (layout->columns, layout->rows), row);
  guint seed = (guint) sp_hash_mix (row_seed, column);
  double outward = MAX (fabs (2 * (column + 0.5) / layout->columns - 1),
                        fabs (2 * (row + 0.5) / layout->rows - 1));

  if (theme->style != SP_THEME_STYLE_SMOOTH || layout->cell < DECORATED_CELL * layout->scale)
    return;

  cairo_save (cr);
  cairo_translate (cr, column + 0.5, row + 0.5);
  if (theme->decor.floor != SP_FLOOR_CHECKS)
    draw_pattern (cr, theme, ground, sp_noise_2d (row_seed, column));
  if (sp_noise_2d (seed, 0) < scatter->share * sp_lerp (0.35, 1.1, outward))
    draw_motif (cr, theme, scatter, seed);
  cairo_restore (cr);
}
