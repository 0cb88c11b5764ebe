/* How much the bots eat on Medium under each twist, as the table in docs/bots.md. */

#include "bot/sp-balance.h"
#include "content/sp-catalog.h"
#include "support/sp-test-files.h"

#include <stdlib.h>
#include <time.h>

#define GAMES 100
#define MEALS 20

static int
compare_meals (const void *one, const void *other)
{
  return (int) ((const SpBotGame *) one)->eaten - (int) ((const SpBotGame *) other)->eaten;
}

static void
print_row (const char *name, const SpRules *rules)
{
  clock_t start = clock ();
  g_autoptr (SpBalance) balance = sp_balance_new (rules, GAMES, 1, NULL);
  guint n_fed = 0;

  for (guint i = 0; i < GAMES; i++)
    n_fed += balance->outcomes[SP_SKILL_EXPERT][i].eaten >= MEALS;
  g_print ("| `%s` | %u%% |", name, 100 * n_fed / GAMES);
  for (SpSkill skill = SP_N_SKILLS; skill-- > 0;)
    {
      qsort (balance->outcomes[skill], GAMES, sizeof (SpBotGame), compare_meals);
      g_print (" %u |", balance->outcomes[skill][GAMES / 2].eaten);
    }
  g_print ("  %.1f s of CPU\n", (double) (clock () - start) / CLOCKS_PER_SEC);
}

int
main (int argc, char **argv)
{
  g_autofree char *shipped = NULL;
  g_autoptr (SpCatalog) catalog = NULL;
  const SpRules *medium;

  g_test_init (&argc, &argv, NULL);
  shipped = sp_test_source_path ("data/content");
  catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
  medium = sp_catalog_find_rules (catalog, "medium");

  print_row ("none", medium);
  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    if (twist != SP_TWIST_GRAVITY)
      {
        g_autoptr (SpRules) rules = sp_rules_copy (medium);

        sp_rules_add_twist (rules, twist);
        print_row (sp_mechanics[twist]->id, rules);
      }
  return 0;
}
