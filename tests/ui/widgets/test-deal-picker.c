/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>

#include "frame.h"
#include "screens.h"
#include "ui/page-types.h"
#include "ui/widgets/deal-picker.h"

static void
test_tactics_in_teaching_order (void)
{
  const M24DealRequest classic = m24_deal_request_new (m24_deck_spec_find ("classic"));
  M24DealPicker *picker = g_object_new (M24_TYPE_DEAL_PICKER, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", picker, NULL);
  AdwComboRow *row;

  m24_deal_picker_set_request (picker, &classic);
  gtk_window_present (window);
  await_frame (window);
  row = find_with_text (picker, ADW_TYPE_COMBO_ROW, "Tactic");
  g_assert_cmpuint (g_list_model_get_n_items (adw_combo_row_get_model (row)), ==,
                    M24_N_TACTICS + 1);

  for (guint i = 0; i < M24_N_TACTICS; i++)
    {
      M24DealRequest request;

      adw_combo_row_set_selected (row, i + 1);
      g_assert_cmpstr (gtk_string_object_get_string (adw_combo_row_get_selected_item (row)), ==,
                       m24_tactic_get_name (m24_teaching_order[i]));
      request = m24_deal_picker_get_request (picker);
      g_assert_cmpint (request.tactic, ==, m24_teaching_order[i]);

      adw_combo_row_set_selected (row, 0);
      g_assert_cmpint (m24_deal_picker_get_request (picker).tactic, ==, M24_TACTIC_NONE);
      m24_deal_picker_set_request (picker, &request);
      g_assert_cmpuint (adw_combo_row_get_selected (row), ==, i + 1);
    }
  gtk_window_destroy (window);
}

static void
test_tables_and_large_numbers (void)
{
  g_autoptr (GtkWidget) picker = g_object_ref_sink (g_object_new (M24_TYPE_DEAL_PICKER, NULL));
  M24DealRequest tables = m24_deal_request_new (m24_deck_spec_find ("times-tables"));
  M24DealRequest six = m24_deal_request_new (m24_deck_spec_find ("six-numbers"));

  tables.tables = 1U << 2 | 1U << 5 | 1U << 12;
  m24_deal_picker_set_request (M24_DEAL_PICKER (picker), &tables);
  g_assert_cmpuint (m24_deal_picker_get_request (M24_DEAL_PICKER (picker)).tables, ==,
                    tables.tables);

  for (six.n_large = 0; six.n_large <= M24_ANY_LARGE; six.n_large++)
    {
      m24_deal_picker_set_request (M24_DEAL_PICKER (picker), &six);
      g_assert_cmpuint (m24_deal_picker_get_request (M24_DEAL_PICKER (picker)).n_large, ==,
                        six.n_large);
      g_assert_cmpuint (m24_deal_picker_get_request (M24_DEAL_PICKER (picker)).tables, ==, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  m24_ensure_widget_types ();

  g_test_add_func ("/deal-picker/tactics-in-teaching-order", test_tactics_in_teaching_order);
  g_test_add_func ("/deal-picker/tables-and-large-numbers", test_tables_and_large_numbers);
  return g_test_run ();
}
