#include "play/sp-challenge-order.h"

GPtrArray *
sp_list_challenges (const SpCatalog *catalog)
{
  const GPtrArray *categories = sp_catalog_get_categories (catalog);
  const GPtrArray *all = sp_catalog_get_challenges (catalog);
  g_autoptr (GHashTable) groups = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *listed = g_ptr_array_sized_new (all->len);

  /* Every challenge's category is among them. */
  for (guint i = 0; i < categories->len; i++)
    g_hash_table_insert (groups, ((SpCategory *) categories->pdata[i])->id, g_ptr_array_new ());
  for (guint i = 0; i < all->len; i++)
    {
      SpRules *challenge = all->pdata[i];

      if (!challenge->hidden)
        g_ptr_array_add (g_hash_table_lookup (groups, challenge->category), challenge);
    }
  for (guint i = 0; i < categories->len; i++)
    g_ptr_array_extend_and_steal (
        listed, g_hash_table_lookup (groups, ((SpCategory *) categories->pdata[i])->id));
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
