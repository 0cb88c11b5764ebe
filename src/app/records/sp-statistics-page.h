/* The totals, the charts of scores, the causes of death and the journal.
 *
 * It reads the store only while it shows.
 */

#pragma once

#include "progress/sp-store.h"

#include <adwaita.h>

#define SP_TYPE_STATISTICS_PAGE (sp_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (SpStatisticsPage, sp_statistics_page, SP, STATISTICS_PAGE, AdwBin)

/* Once, before it shows. The store is borrowed. */
void sp_statistics_page_set_store (SpStatisticsPage *self, SpStore *store);
