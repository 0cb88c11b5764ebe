#include "paint/landscape/sp-prop.h"

#define WOOD 0xb07f4e
#define IRON 0x3b4258
#define RED 0xe5524a
#define TEAL 0x2fb5c9
#define GOLD 0xf7c23e

/* clang-format off */
SP_DEFINE_PROP (sheep, 16, 22, TRUE,
  SP_LINE (IRON, 0, 2, "M-6 0 L-6 -7 M6 0 L6 -7"),
  SP_FILL (0xffffff, -8, "O-7 -10 6 O0 -9 6 O7 -10 6"),
  SP_FILL (0xffffff, 0, "O-7 -13 6 O0 -15 6 O7 -13 6"),
  SP_FILL (IRON, 0, "E-14 -13 4 5 E-10 -17 3 1"));

SP_DEFINE_PROP (fence, 28, 18, FALSE,
  SP_LINE (WOOD, 0, 2, "M-27 -12 L27 -13 M-27 -6 L27 -6"),
  SP_LINE (WOOD, 22, 4, "M-21 0 L-21 -16 M0 1 L0 -17 M21 0 L21 -16"));

SP_DEFINE_PROP (banner, 12, 58, TRUE,
  SP_LINE (WOOD, -30, 2, "M0 0 L0 -56 M-10 -51 L10 -51"),
  SP_FILL (SP_INK_ACCENT, 0, "M-9 -50 L9 -50 L9 -20 L0 -27 L-9 -20 Z"),
  SP_FILL (GOLD, 0, "O0 -57 2 M0 -45 L4 -39 L0 -33 L-4 -39 Z"));

SP_DEFINE_PROP (lamp, 9, 50, TRUE,
  SP_FILL (0xffc95e | SP_GLOWS, 0, "O0 -38 40"),
  SP_LINE (IRON, 0, 3, "M0 0 L0 -33 M-3 0 L3 0"),
  SP_FILL (0xffe28a | SP_SHINES, 0, "M-4 -33 L-6 -44 L6 -44 L4 -33 Z"),
  SP_FILL (IRON, 0, "M-8 -44 L0 -51 L8 -44 Z"));

SP_DEFINE_PROP (booth, 26, 56, TRUE,
  SP_FILL (0xfaf0dc, 0, "R-21 -26 42 27 M-26 -25 L0 -50 L26 -25 Z"),
  SP_FILL (TEAL, 0, "M-26 -25 L0 -50 L-15 -25 Z M-5 -25 L0 -50 L5 -25 Z M26 -25 L0 -50 L15 -25 Z R-21 -9 42 10"),
  SP_FILL (0xffc95e | SP_GLOWS, 0, "O0 -16 34"),
  SP_FILL (SP_INK_WINDOW, 0, "R-15 -22 30 11"),
  SP_FILL (GOLD, 0, "O0 -52 3"));

SP_DEFINE_PROP (balloons, 16, 56, FALSE,
  SP_LINE (0xffffff, 0, 1, "M0 0 L-9 -32 M0 0 L1 -42 M0 0 L10 -30"),
  SP_FILL (GOLD, 0, "E1 -48 7 9"),
  SP_FILL (RED, 0, "E-9 -38 7 9"),
  SP_FILL (TEAL, 0, "E10 -36 7 9"),
  SP_FILL (0xffffff, 0, "O-11 -42 2 O-1 -52 2 O8 -40 2"));

SP_DEFINE_PROP (confetti, 14, 6, FALSE,
  SP_LINE (RED, 20, 2, "M-12 -2 L-9 -4 M6 4 L9 4"),
  SP_LINE (0xffffff, 0, 2, "M-2 -5 L1 -4"),
  SP_LINE (GOLD, 10, 2, "M10 -4 L13 -2 M-5 3 L-3 2"));

SP_DEFINE_PROP (crates, 24, 40, TRUE,
  SP_FILL (WOOD, 22, "R-22 -20 20 20 R1 -20 20 20 R-11 -40 20 20"),
  SP_LINE (WOOD, -18, 2, "R-22 -20 20 20 R1 -20 20 20 R-11 -40 20 20 M-22 0 L-2 -20 M1 -20 L21 0 M-11 -20 L9 -40"));

SP_DEFINE_PROP (barrel, 11, 24, TRUE,
  SP_FILL (WOOD, -8, "M-8 0 C-12 -8 -12 -14 -8 -21 L8 -21 C12 -14 12 -8 8 0 C3 2 -3 2 -8 0 Z"),
  SP_FILL (WOOD, 28, "E0 -21 8 3"),
  SP_LINE (IRON, 10, 1, "M-10 -6 C-4 -3 4 -3 10 -6 M-10 -15 C-4 -12 4 -12 10 -15"));

SP_DEFINE_PROP (anchor, 15, 34, TRUE,
  SP_LINE (IRON, 14, 3, "M0 -1 L3 -26 O4 -30 3 M-5 -22 L10 -20 M-13 -12 C-10 3 10 4 14 -9 M-13 -12 L-8 -10 M14 -9 L9 -8"));

SP_DEFINE_PROP (telescope, 16, 42, TRUE,
  SP_LINE (WOOD, -20, 2, "M-10 0 L0 -24 L10 0 M0 -24 L1 2"),
  SP_LINE (GOLD, -14, 5, "M-11 -20 L4 -30"),
  SP_LINE (GOLD, 6, 8, "M3 -29 L14 -37"));

SP_DEFINE_PROP (penguin, 10, 26, TRUE,
  SP_FILL (IRON, -20, "E0 -10 8 11 O0 -20 6 E-8 -10 2 6 E8 -10 2 6"),
  SP_FILL (0xffffff, 0, "E-1 -8 5 8 O-3 -21 1 O1 -21 1"),
  SP_FILL (0xffa62e, 0, "M-4 -19 L1 -19 L-2 -15 Z E-4 1 3 1 E3 1 3 1"));

SP_DEFINE_PROP (column, 14, 56, TRUE,
  SP_FILL (SP_INK_ROCK, 20, "M-8 -4 L-8 -50 L-2 -56 L2 -48 L8 -51 L8 -4 Z R-12 -6 24 7"),
  SP_FILL (SP_INK_ROCK, -14, "M3 -48 L8 -51 L8 -6 L3 -6 Z"),
  SP_LINE (SP_INK_LEAF, 0, 3, "M-8 -10 L8 -20 M-8 -28 L8 -36"));

SP_DEFINE_PROP (bones, 18, 18, FALSE,
  SP_LINE (0xfdf6e6, 0, 2, "M-17 0 L10 0 M-12 0 C-16 -6 -14 -10 -10 -11 M-5 0 C-10 -8 -8 -14 -3 -16 M3 0 C-2 -8 0 -13 5 -14"),
  SP_FILL (0xfdf6e6, 0, "E14 -3 6 4"),
  SP_FILL (IRON, 0, "O14 -4 1"));

SP_DEFINE_PROP (flags, 34, 46, FALSE,
  SP_LINE (WOOD, -24, 2, "M-32 0 L-32 -44 M32 1 L32 -40"),
  SP_LINE (WOOD, -24, 1, "M-32 -43 C-12 -30 12 -29 32 -39"),
  SP_FILL (RED, 0, "M-28 -40 L-18 -36 L-25 -27 Z M8 -33 L18 -34 L14 -23 Z"),
  SP_FILL (GOLD, 0, "M-16 -36 L-6 -33 L-12 -24 Z M20 -35 L29 -38 L26 -26 Z"),
  SP_FILL (TEAL, 0, "M-4 -33 L6 -33 L1 -22 Z"));
/* clang-format on */
