#include "paint/landscape/sp-prop.h"

#define BARK 0x80573a
#define LEAF SP_INK_LEAF

/* clang-format off */
#define ROUND_TREE(crown) \
  SP_FILL (BARK, 0, "M-5 1 L-3 -26 L3 -26 L5 1 Z"), \
  SP_FILL (BARK, -25, "M1 1 L1 -26 L3 -26 L5 1 Z"), \
  SP_FILL (crown, -22, "O-14 -31 14 O14 -31 14 O0 -47 19 O0 -29 13"), \
  SP_FILL (crown, 0, "O-15 -34 12 O8 -37 13 O-2 -49 16"), \
  SP_FILL (crown, 20, "O-8 -54 8 O-19 -38 5 O2 -58 4")

SP_DEFINE_PROP (tree, 28, 66, TRUE, ROUND_TREE (LEAF));

SP_DEFINE_PROP (apple_tree, 28, 66, TRUE, ROUND_TREE (LEAF),
  SP_FILL (0xe8433a, 0, "O-14 -29 3 O9 -50 3 O16 -32 3 O-4 -42 3 O2 -27 3"));

SP_DEFINE_PROP (blossom, 28, 66, TRUE, ROUND_TREE (SP_INK_ACCENT),
  SP_FILL (SP_INK_ACCENT, 60, "O-12 -29 2 O10 -48 2 O16 -33 2 O-3 -40 2 E-16 2 3 1 E13 4 3 1"));

SP_DEFINE_PROP (poplar, 14, 80, TRUE,
  SP_FILL (BARK, -10, "R-2 -14 4 15"),
  SP_FILL (LEAF, -28, "M0 -80 C14 -60 19 -10 0 -9 C-19 -10 -14 -60 0 -80 Z"),
  SP_FILL (LEAF, -6, "M0 -80 C5 -56 5 -24 -3 -10 C-18 -14 -13 -60 0 -80 Z"));

#define PINE \
  SP_FILL (BARK, -20, "R-3 -12 6 13"), \
  SP_FILL (LEAF, -10, "M0 -78 L13 -54 L8 -54 L19 -32 L13 -32 L25 -10 C10 -5 -10 -5 -25 -10 " \
                      "L-13 -32 L-19 -32 L-8 -54 L-13 -54 Z"), \
  SP_FILL (LEAF, -34, "M0 -78 L13 -54 L8 -54 L19 -32 L13 -32 L25 -10 C18 -8 10 -6 3 -6 Z")

SP_DEFINE_PROP (pine, 25, 78, TRUE, PINE);

SP_DEFINE_PROP (snowy_pine, 25, 78, TRUE, PINE,
  SP_FILL (0xf7fbff, 0, "M0 -79 L11 -58 L4 -61 L0 -56 L-5 -61 L-12 -57 Z "
    "M-9 -52 L0 -48 L9 -52 L15 -39 L6 -42 L0 -37 L-7 -42 L-16 -38 Z "
    "M-14 -30 L0 -26 L14 -30 L20 -18 L9 -21 L0 -16 L-10 -21 L-21 -17 Z"));

SP_DEFINE_PROP (palm, 32, 80, TRUE,
  SP_LINE (0xa87a4c, 0, 6, "M-3 -1 C-6 -24 -2 -44 5 -60"),
  SP_LINE (0xa87a4c, -25, 1, "M-6 -10 L-1 -9 M-6 -21 L-1 -20 M-5 -32 L0 -30 M-3 -43 L2 -41"),
  SP_FILL (LEAF, -24, "M5 -62 C-10 -64 -22 -52 -22 -38 C-14 -50 -6 -55 5 -62 Z "
    "M5 -62 C20 -64 31 -52 30 -38 C23 -50 15 -55 5 -62 Z"),
  SP_FILL (LEAF, 4, "M5 -62 C-6 -78 -24 -72 -31 -58 C-18 -65 -8 -64 5 -62 Z "
    "M5 -62 C15 -78 32 -73 38 -60 C26 -66 17 -64 5 -62 Z "
    "M5 -62 C6 -76 -2 -84 -12 -84 C-4 -77 0 -70 5 -62 Z M5 -62 C6 -76 14 -83 22 -83 C15 -77 10 -70 5 -62 Z"),
  SP_FILL (BARK, -10, "O2 -58 3 O8 -58 3"));

SP_DEFINE_PROP (dead_tree, 22, 62, TRUE,
  SP_LINE (0x4a3a3a, 0, 6, "M0 -1 C2 -14 -3 -24 0 -36"),
  SP_LINE (0x4a3a3a, 0, 3, "M0 -36 C2 -46 8 -50 7 -61 M0 -22 C10 -26 16 -30 19 -42 M-1 -30 C-10 -34 -14 -40 -15 -52"),
  SP_LINE (0x4a3a3a, 0, 2, "M13 -30 L22 -31 M-12 -40 L-21 -43 M3 -46 L-4 -56"));

SP_DEFINE_PROP (willow, 34, 72, TRUE,
  SP_FILL (BARK, -25, "M-8 1 C-2 -12 -4 -26 -3 -40 L4 -40 C4 -24 3 -12 9 1 Z"),
  SP_LINE (LEAF, -26, 8, "M-28 -44 L-29 -16 M-16 -44 L-17 -22 M17 -44 L18 -20 M28 -44 L30 -14"),
  SP_FILL (LEAF, -12, "M-33 -42 C-34 -80 34 -80 33 -42 C12 -34 -12 -34 -33 -42 Z"),
  SP_LINE (LEAF, 6, 6, "M-12 -64 C-22 -58 -24 -46 -23 -26 M-5 -62 C-10 -54 -10 -44 -10 -32 "
    "M4 -62 C9 -54 10 -44 10 -30 M13 -62 C21 -56 23 -46 23 -28"));

#define BUSH \
  SP_FILL (LEAF, -20, "O-11 -8 9 O11 -7 8 O0 -13 12 R-11 -8 22 9"), \
  SP_FILL (LEAF, 4, "O-12 -10 7 O-2 -15 9"), \
  SP_FILL (LEAF, 22, "O-5 -19 4")

SP_DEFINE_PROP (bush, 20, 25, TRUE, BUSH);

SP_DEFINE_PROP (roses, 20, 25, TRUE, BUSH,
  SP_FILL (SP_INK_ACCENT, -5, "O-12 -9 3 O4 -18 3 O11 -7 3 O-2 -7 3"));

SP_DEFINE_PROP (hedge, 44, 42, FALSE,
  SP_FILL (0xf3e6cf, 0, "M-38 0 L-31 -31 L31 -31 L38 0 Z"),
  SP_LINE (LEAF, -30, 8, "M-8 -3 L-38 -3 L-31 -31 L31 -31 L38 -3 L12 -3 L11 -17 L-16 -17 "
    "M-8 -6 L-38 -6 L-31 -34 L31 -34 L38 -6 L12 -6 L11 -20 L-16 -20"),
  SP_LINE (LEAF, 8, 7, "M-8 -9 L-38 -9 L-31 -37 L31 -37 L38 -9 L12 -9 L11 -23 L-16 -23"));

SP_DEFINE_PROP (topiary, 14, 58, TRUE,
  SP_LINE (BARK, 0, 3, "M0 -8 L0 -44"),
  SP_FILL (0xd9825b, 0, "M-8 -11 L8 -11 L6 1 L-6 1 Z"),
  SP_FILL (LEAF, -22, "O0 -27 13 O0 -49 9"),
  SP_FILL (LEAF, 6, "O-2 -29 10 O-2 -51 6"));

#define STEMS SP_LINE (LEAF, -10, 1, "M-8 0 L-9 -8 M0 2 L0 -11 M8 0 L10 -6")

SP_DEFINE_PROP (flowers, 12, 14, FALSE, STEMS,
  SP_FILL (SP_INK_ACCENT, 0, "O-9 -9 3 O0 -12 4 O10 -7 3"),
  SP_FILL (0xffe58a, 0, "O-9 -9 1 O0 -12 1 O10 -7 1"));

SP_DEFINE_PROP (daisies, 12, 14, FALSE, STEMS,
  SP_FILL (0xffffff, 0, "O-9 -9 3 O0 -12 4 O10 -7 3"),
  SP_FILL (0xffbe2e, 0, "O-9 -9 1 O0 -12 2 O10 -7 1"));

SP_DEFINE_PROP (tuft, 8, 11, FALSE,
  SP_FILL (SP_INK_GROUND, -18, "M-5 0 L-8 -8 L-2 -3 L0 -12 L2 -3 L8 -9 L5 0 Z"));

SP_DEFINE_PROP (fern, 18, 24, FALSE,
  SP_FILL (LEAF, -18, "M0 0 C-4 -12 -14 -14 -20 -8 C-12 -7 -6 -4 0 0 Z M0 0 C4 -12 14 -14 20 -8 C12 -7 6 -4 0 0 Z"),
  SP_FILL (LEAF, 8, "M0 0 C0 -14 -6 -21 -13 -21 C-10 -13 -6 -6 0 0 Z M0 0 C0 -14 6 -22 13 -22 C10 -13 6 -6 0 0 Z "
    "M0 0 C-5 -10 -3 -20 0 -26 C3 -20 5 -10 0 0 Z"));

SP_DEFINE_PROP (reeds, 11, 34, FALSE,
  SP_LINE (LEAF, -8, 2, "M-3 0 L-7 -26 M1 0 L2 -31 M4 0 L10 -21 M-5 0 C-7 -8 -10 -12 -13 -14"),
  SP_LINE (BARK, -10, 4, "M-6 -20 L-7 -26 M2 -25 L2 -31 M9 -17 L10 -21"));

SP_DEFINE_PROP (cactus, 18, 52, TRUE,
  SP_LINE (LEAF, -16, 7, "M0 -16 C-13 -15 -13 -20 -13 -32 M0 -23 C13 -22 13 -28 13 -39"),
  SP_LINE (LEAF, -6, 11, "M0 -4 L0 -45"),
  SP_LINE (LEAF, 22, 2, "M-2 -4 L-2 -45 M-14 -23 L-14 -32"),
  SP_FILL (SP_INK_ACCENT, 0, "O2 -51 3"));

SP_DEFINE_PROP (mushrooms, 12, 16, FALSE,
  SP_LINE (0xf3e9d6, 0, 3, "M-4 -1 L-4 -8 M7 0 L7 -4"),
  SP_FILL (SP_INK_ACCENT | SP_SHINES, -12, "M-12 -7 C-11 -18 3 -18 4 -7 Z M2 -3 C3 -10 11 -10 12 -3 Z"),
  SP_FILL (0xffffff, 0, "O-7 -11 1 O-2 -12 1"));

SP_DEFINE_PROP (toadstool, 26, 52, TRUE,
  SP_FILL (SP_INK_ACCENT | SP_GLOWS, 0, "O0 -32 48"),
  SP_FILL (0xdcd6f5, 0, "M-7 1 C-3 -10 -4 -22 -4 -32 L4 -32 C4 -20 4 -10 8 1 Z"),
  SP_FILL (SP_INK_ACCENT | SP_SHINES, -45, "E0 -30 24 5"),
  SP_FILL (SP_INK_ACCENT | SP_SHINES, -8, "M-25 -31 C-22 -58 22 -58 25 -31 C10 -35 -10 -35 -25 -31 Z"),
  SP_FILL (SP_INK_ACCENT | SP_SHINES, 70, "E-11 -41 4 3 E3 -45 3 2 E14 -38 3 2"));

SP_DEFINE_PROP (great_tree, 100, 190, TRUE,
  SP_FILL (LEAF, -34, "O-62 -112 38 O62 -114 38 O0 -140 52 O-30 -104 30 O30 -104 30"),
  SP_FILL (0x5b4468, 0, "M-46 2 C-16 -14 -14 -60 -24 -84 L-54 -112 L-12 -94 L0 -128 L12 -94 L56 -114 "
    "L24 -82 C14 -58 18 -14 48 2 Z"),
  SP_FILL (0x5b4468, -26, "M48 2 C18 -14 14 -58 24 -82 L56 -114 L12 -84 C4 -56 6 -20 18 2 Z"),
  SP_FILL (LEAF, -10, "O-68 -126 28 O60 -132 28 O-26 -152 32 O18 -158 31"),
  SP_FILL (LEAF, 12, "O-36 -164 15 O-76 -134 12 O10 -172 12"),
  SP_FILL (0xffc95e | SP_GLOWS, 0, "O-2 -22 50"),
  SP_FILL (SP_INK_WINDOW, 0, "M-11 1 L-11 -20 C-11 -34 7 -34 7 -20 L7 1 Z O-3 -56 6"),
  SP_LINE (LEAF, 10, 1, "M-70 -100 L-70 -66 M-44 -90 L-44 -58 M50 -92 L50 -62 M78 -100 L78 -74"),
  SP_FILL (SP_INK_ACCENT | SP_SHINES, 40, "O-70 -63 4 O-44 -55 4 O50 -59 4 O78 -71 4"));
/* clang-format on */
