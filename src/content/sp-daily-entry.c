/* Lets rules extend a daily challenge, which is in no file and in no list. */

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "content/sp-loader.h"
#include "daily/sp-daily.h"
#include "json/sp-json-io.h"

#include <string.h>

SpSetting *
sp_read_daily_setting (const GDate *day)
{
  g_autoptr (SpRules) rules = sp_daily_new_rules (day);
  g_autoptr (JsonNode) node = sp_rules_to_json (rules);
  g_autofree char *text = sp_json_to_string (node, FALSE);
  g_autoptr (SpSource) source = sp_source_new (rules->id, text, strlen (text));
  g_autoptr (SpReport) report = sp_report_new ();
  g_autoptr (SpDocument) document = sp_document_parse (source, report);
  SpValue root = sp_document_get_root (document);

  return sp_setting_read (sp_kind_get_key (rules->kind), &root, report);
}
