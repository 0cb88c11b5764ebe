#include "content/sp-translate.h"

const char *
sp_translate_content (const char *text)
{
  /* The context keeps a player's "Pause" from being taken for the button's. */
  return text != NULL && *text != '\0' ? g_dpgettext2 (GETTEXT_PACKAGE, "content", text) : text;
}
