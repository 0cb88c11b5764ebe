#include "app/common/sp-share.h"

#include "content/sp-share-code.h"

#include <glib/gi18n.h>

void
sp_share_rules (SpContext *context, const SpRules *rules)
{
  g_autofree char *code = sp_rules_to_share_code (rules);

  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), code);
  sp_context_say (context, _ ("Code copied. A friend pastes it into their game."));
}
