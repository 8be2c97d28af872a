"""The defects of `oscar.yaml`."""

import json
import re
from dataclasses import replace
from decimal import Decimal

from rlbdd.sites.planted.changes import Edit, Middleware, at, edits, scripted, with_css
from rlbdd.sites.planted.messages import HttpRequest, HttpResponse, Responder

_CARD_BRAND_SCRIPT = """
document.getElementById("id_number").addEventListener("change", async (event) => {
  const brand = event.target.value.startsWith("4") ? "visa" : "mastercard";
  document.getElementById("card_brand").classList.add("fa-cc-" + brand);
});
"""


def _edits_basket(edit: Edit) -> Middleware:
    """The basket comes as a page, and again inside JSON after each change to it."""

    @edits("/basket/")
    def change(text: str) -> str:
        if not text.startswith("{"):
            return edit(text)
        update = json.loads(text)
        return json.dumps(update | {"content_html": edit(update["content_html"])})

    return change


@edits(r"/catalogue/[\w-]+_\d+/")
def breadcrumb_to_wrong_category(page: str) -> str:
    crumb = r'(class="breadcrumb-item">\s*<a href="/catalogue/category/)kitchen_4'
    return re.sub(crumb, r"\1clothing_2", page)


@at("/search/")
def search_fails_on_apostrophe(request: HttpRequest, answer: Responder) -> HttpResponse:
    if "'" not in request.query.get("q", ""):
        return answer(request)
    return HttpResponse.of("<title>Server Error (500)</title><h1>Server Error (500)</h1>", 500)


@at("/basket/add/5/")
def wrong_product_added(request: HttpRequest, answer: Responder) -> HttpResponse:
    return answer(replace(request, target="/basket/add/4/"))


@edits("/static/oscar/js/oscar/ui.js")
def save_for_later_throws(script: str) -> str:
    return script.replace("checkAndSubmit($(this), 'form', 'save_for_later')", "saveLine($(this))")


@_edits_basket
def dead_update_button(basket: str) -> str:
    return re.sub(r'type="submit"(?= data-loading-text="Updating)', 'type="button"', basket)


@_edits_basket
def total_omits_last_line(basket: str) -> str:
    lines, mark, totals = basket.partition('id="basket_totals"')
    amounts = re.findall(r"Total:</span>\s*£([\d,.]+)", lines)
    if len(amounts) < 2:
        return basket
    *counted, last = (Decimal(amount.replace(",", "")) for amount in amounts)
    short = sum(counted)
    return lines + mark + totals.replace(f"£{short + last:,}", f"£{short:,}")


@at("/accounts/profile/edit/", "POST")
def last_name_not_saved(request: HttpRequest, answer: Responder) -> HttpResponse:
    return answer(request.with_field("last_name", ""))


@edits("/accounts/wishlists/")
def template_marks_in_wish_lists(page: str) -> str:
    # Django prints a tag as it stands once a formatter has broken it over two lines.
    return re.sub(r"<td>\d+</td>", "<td>{{\n wishlist.lines.count }}</td>", page)


@edits("/checkout/payment-details/")
def clipped_security_code_help(page: str) -> str:
    return with_css(page, "#id_ccv + small { width: 11em; height: 2.2em; overflow: hidden; }")


@edits("/checkout/payment-details/")
def card_number_rejection(page: str) -> str:
    return scripted(page, _CARD_BRAND_SCRIPT)
