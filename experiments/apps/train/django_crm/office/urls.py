from django.conf import settings
from django.urls import path
from django.views.generic import RedirectView
from django.views.static import serve
from webcrm import urls as stock

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="site:index")),
    path("media/<path:path>", serve, {"document_root": settings.MEDIA_ROOT}),
    *stock.urlpatterns,
]
