# Model-written cases for `scripts/check_cases.py`. Each passes on the clean site that its folder
# names, and should fail at step `fails_at` once `defect` is planted. `set` keeps figures apart.
ledger/reprice_product.json: {defect: price_loses_cents, fails_at: 6, set: tuned}
ledger/archive_quote.yaml: {defect: archiving_quote_500, fails_at: 3, set: tuned}
ledger/filter_invoices.csv: {defect: invoice_filter_space_finds_nothing, fails_at: 4, set: tuned}
ledger/repeat_an_item.md: {defect: repeated_item_counted_once, fails_at: 4, set: tuned}
ledger/sort_products.txt: {defect: prices_sorted_as_text, fails_at: 2, set: tuned}
ledger/second_contact.csv: {defect: second_contact_phone_lost, fails_at: 6, set: tuned}
ledger/email_quote.json: {defect: emailing_quote_approves_it, fails_at: 6, set: tuned}
ledger/default_terms.md: {defect: quote_terms_gone_after_reload, fails_at: 4, set: tuned}
ledger/quick_product.yaml: {defect: footer_tab_dead, fails_at: 6, set: tuned}
ledger/client_balance.txt: {defect: client_balance_counts_drafts, fails_at: 2, set: tuned}
oscar/basket_total.csv: {defect: total_omits_last_line, fails_at: 4, set: tuned}
oscar/change_quantity.json: {defect: dead_update_button, fails_at: 5, set: tuned}
oscar/edit_profile.md: {defect: last_name_not_saved, fails_at: 4, set: tuned}
oscar/search.txt: {defect: search_fails_on_apostrophe, fails_at: 2, set: tuned}
oscar/breadcrumbs.yaml: {defect: breadcrumb_to_wrong_category, fails_at: 2, set: tuned}
oscar/add_scarf.tsv: {defect: wrong_product_added, fails_at: 2, set: tuned}
gitea/comment.yaml: {defect: comment_fails_on_accents, fails_at: 4, set: tuned}
gitea/sort_issues.md: {defect: oldest_sorts_newest_first, fails_at: 4, set: tuned}
gitea/milestone_date.csv: {defect: due_date_a_day_early, fails_at: 6, set: tuned}
gitea/repository_settings.json: {defect: settings_redirect_lacks_owner, fails_at: 3, set: tuned}
