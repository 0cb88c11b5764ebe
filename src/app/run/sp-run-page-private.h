/* Shared by sp-run-page.c, which lays the page out, and sp-run-actions.c, which acts on it. */

#pragma once

#include "app/compat/sp-width-bin.h"
#include "app/run/sp-result-card.h"
#include "app/run/sp-run-page.h"
#include "app/run/sp-run-panel.h"
#include "app/run/sp-stage.h"

struct _SpRunPage
{
  AdwBin parent_instance;

  SpContext *context;
  SpSession *session;
  GtkWidget *front;      /* what the focus belongs in: the stage or a card */
  SpResultCard *result;  /* made when first needed */
  GCancellable *way_out; /* while one is being looked for */

  SpWidthBin *width_bin;
  GtkBox *columns;
  GtkWidget *board_column;
  SpStage *stage;
  GtkLabel *status;
  GtkWidget *undo_button;
  GtkWidget *retry_button;
  GtkWidget *solution_button;
  GtkBox *side;
  AdwBin *panel_bin;
  SpRunPanel *panel;
  GtkWidget *pause_card;
  GtkWidget *resume_button;
};

void sp_run_page_install_actions (GtkWidgetClass *widget_class);
void sp_run_page_update_actions (SpRunPage *self);
void sp_run_page_stop_looking (SpRunPage *self);
