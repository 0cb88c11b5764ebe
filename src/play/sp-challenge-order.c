#include "play/sp-challenge-order.h"

static int
compare_categories (gconstpointer a, gconstpointer b, gpointer places)
{
  const SpRules *first = *(const SpRules *const *) a;
  const SpRules *second = *(const SpRules *const *) b;

  return GPOINTER_TO_INT (g_hash_table_lookup (places, first->category))
         - GPOINTER_TO_INT (g_hash_table_lookup (places, second->category));
}

GPtrArray *
sp_list_challenges (const SpCatalog *catalog)
{
  const GPtrArray *categories = sp_catalog_get_categories (catalog);
  const GPtrArray *all = sp_catalog_get_challenges (catalog);
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *listed = g_ptr_array_sized_new (all->len);

  for (guint i = 0; i < categories->len; i++)
    g_hash_table_insert (places, ((SpCategory *) categories->pdata[i])->id, GINT_TO_POINTER (i));
  for (guint i = 0; i < all->len; i++)
    if (!((SpRules *) all->pdata[i])->hidden)
      g_ptr_array_add (listed, all->pdata[i]);

  /* GLib's sort is stable. */
  g_ptr_array_sort_with_data (listed, compare_categories, places);
  return listed;
}

const SpRules *
sp_draw_challenge (const GPtrArray *challenges, GRand *rand, SpChallengeFilter filter,
                   gpointer data)
{
  const SpRules *drawn = NULL;
  double total = 0;

  /* One pass: each replaces the draw with a chance of its weight over the total so far. */
  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *challenge = challenges->pdata[i];

      if (challenge->weight == 0 || (filter != NULL && !filter (challenge, data)))
        continue;
      total += challenge->weight;
      if (g_rand_double (rand) * total < challenge->weight)
        drawn = challenge;
    }
  return drawn;
}
