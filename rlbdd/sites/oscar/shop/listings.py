"""Oscar's product listings, unchanged but for fetching a page's products in one go."""

from typing import Any

from oscar.apps.search.views.catalogue import CatalogueView, ProductCategoryView


class AllProductsView(CatalogueView):
    def get_queryset(self) -> Any:
        return super().get_queryset().load_all()


class CategoryView(ProductCategoryView):
    def get_queryset(self) -> Any:
        return super().get_queryset().load_all()
