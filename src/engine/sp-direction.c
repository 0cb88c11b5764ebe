#include "engine/sp-direction.h"

#include <string.h>

static const char letters[] = "URDL";
static const char arrows[] = "^>v<";

static gboolean
find_spelling (const char *spellings, char character, SpDirection *direction)
{
  const char *found = memchr (spellings, character, SP_N_DIRECTIONS);

  if (found != NULL)
    *direction = (SpDirection) (found - spellings);
  return found != NULL;
}

const char *
sp_direction_to_nick (SpDirection direction)
{
  static const char *const nicks[] = { "up", "right", "down", "left" };

  return nicks[direction];
}

char
sp_direction_to_letter (SpDirection direction)
{
  return letters[direction];
}

gboolean
sp_direction_from_letter (char letter, SpDirection *direction)
{
  return find_spelling (letters, g_ascii_toupper (letter), direction);
}

char
sp_direction_to_arrow (SpDirection direction)
{
  return arrows[direction];
}

gboolean
sp_direction_from_arrow (char arrow, SpDirection *direction)
{
  return find_spelling (arrows, arrow, direction);
}
