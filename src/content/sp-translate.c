#include "content/sp-translate.h"

#include "json/sp-text.h"

const char *
sp_translate_whole (const char *text)
{
  /* The context keeps a player's "Pause" from being taken for the button's. */
  return text != NULL && *text != '\0' ? g_dpgettext2 (GETTEXT_PACKAGE, "content", text) : text;
}

/* Few texts need cutting and what is left of them is short, so it is simply kept. */
static const char *
fit (const char *text, guint max_length, guint max_lines)
{
  g_autofree char *cut = NULL;

  if (text == NULL || sp_text_fits (text, max_length))
    return text;
  cut = sp_fit_text (text, max_length, max_lines);
  return g_str_equal (cut, text) ? text : g_intern_string (cut);
}

const char *
sp_translate_name (const char *text)
{
  return fit (sp_translate_whole (text), SP_LONGEST_SHOWN_NAME, 1);
}

const char *
sp_translate_content (const char *text)
{
  return fit (sp_translate_whole (text), SP_LONGEST_SHOWN_PROSE, SP_MOST_SHOWN_LINES);
}
