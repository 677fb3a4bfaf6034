"""The same app with the settings that urlconform suggests."""

import echo
from django.urls import re_path

ALLOWED_HOSTS = echo.ALLOWED_HOSTS
MIDDLEWARE = echo.MIDDLEWARE
ROOT_URLCONF = __name__
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000

segment = echo.segment
urlpatterns = [re_path(r"^segment/(?P<value>[\s\S]+)\Z", segment), *echo.urlpatterns]
