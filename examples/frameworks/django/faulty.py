"""Wrong on purpose: `reverse` writes a path, whose "&" and "+" mean something else in a query."""

import echo
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse

ALLOWED_HOSTS = echo.ALLOWED_HOSTS
MIDDLEWARE = echo.MIDDLEWARE
ROOT_URLCONF = __name__


def faulty(request: HttpRequest) -> HttpResponse:
    return redirect("/login?next=" + reverse("segment", args=[request.GET["q"]]))


urlpatterns = [path("faulty", faulty), *echo.urlpatterns]
