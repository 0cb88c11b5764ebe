/* Shared by sp-run-page.c, which lays the page out, sp-run-status.c, which fills the line under the
 * board, and sp-run-actions.c, which acts on it. */

#pragma once

#include "app/compat/sp-width-bin.h"
#include "app/run/sp-meter-list.h"
#include "app/run/sp-result-card.h"
#include "app/run/sp-run-page.h"
#include "app/run/sp-run-panel.h"
#include "app/run/sp-stage.h"

struct _SpRunPage
{
  AdwBin parent_instance;

  SpContext *context;
  SpSession *session;
  GtkWidget *front;          /* what the focus belongs in: the stage or a card */
  SpResultCard *result;      /* made when first needed */
  const SpReplay *result_of; /* only to compare with */
  char *message;             /* stands in the status line until the player goes on */
  SpPhase message_phase;
  guint result_delay;    /* a timeout, while a last fall plays out */
  GCancellable *way_out; /* while one is being looked for */

  SpWidthBin *width_bin;
  GtkBox *columns;
  GtkWidget *board_column;
  SpStage *stage;
  GtkOrientable *status_line;
  GtkLabel *status;
  GtkWidget *undo_button;
  GtkWidget *hint_button;
  GtkWidget *retry_button;
  GtkWidget *solution_button;
  GtkBox *side;
  AdwBin *panel_bin;
  GtkWidget *still_panel;
  SpRunPanel *panel;
  GtkWidget *effects_bin;
  SpMeterList *effects;
  GtkWidget *pause_card;
  GtkWidget *resume_button;
  GtkButton *quit_button;
};

void sp_run_page_install_actions (GtkWidgetClass *widget_class);
void sp_run_page_update_actions (SpRunPage *self);
void sp_run_page_stop_looking (SpRunPage *self);

void sp_run_page_show_status (SpRunPage *self);
void sp_run_page_arrange_status (SpRunPage *self);
/* Shows messages and unlocks in the status line, where they cover nothing. */
void sp_run_page_take_messages (SpRunPage *self);
