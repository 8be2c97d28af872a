"""A private copy of the shop, with more records."""

from experiments.apps.train.editions import LargeDjangoEdition
from rlbdd.sites.data import Data
from rlbdd.sites.oscar import OscarSite


class LargeOscarSite(LargeDjangoEdition, OscarSite):
    data_variable = "SHOP_DATA"
    bookkeeping = (
        "*.date_cancelled",
        "*.date_updated",
        "*.last_login",
        "address_useraddress.hash",  # this and the next are indexes of its other columns
        "address_useraddress.search_text",
        "analytics_*",
        "thumbnail_kvstore",
    )

    def data(self) -> Data:
        """Moving a wish is then the same change as removing it here and adding it there."""
        data = super().data()
        lines = data["wishlists_line"].values()
        wishes = {(each["wishlist_id"], each["product_id"]): each for each in lines}
        return {**data, "wishlists_line": wishes}
