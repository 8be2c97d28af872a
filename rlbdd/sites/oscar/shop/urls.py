"""Oscar's own addresses, with our listings and payment step behind them."""

from django.apps import apps
from django.conf import settings
from django.db.transaction import non_atomic_requests
from django.urls import include, path
from django.views.decorators.cache import cache_control
from django.views.static import serve

from .listings import AllProductsView, CategoryView
from .payment import CardPaymentView

apps.get_app_config("catalogue").catalogue_view = AllProductsView
apps.get_app_config("catalogue").category_view = CategoryView
apps.get_app_config("checkout").payment_details_view = CardPaymentView
# Thumbnails are made on demand, after WhiteNoise has listed the files it serves.
serve_media = non_atomic_requests(cache_control(max_age=settings.WHITENOISE_MAX_AGE)(serve))

urlpatterns = [
    path("i18n/", include("django.conf.urls.i18n")),
    path("media/<path:path>", serve_media, {"document_root": settings.MEDIA_ROOT}),
    path("", include(apps.get_app_config("oscar").urls[0])),
]
