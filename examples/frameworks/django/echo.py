from urllib.parse import quote, urlencode

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import path

# This file is its own settings module.
ALLOWED_HOSTS = ["127.0.0.1"]
MIDDLEWARE = ["django.middleware.common.CommonMiddleware"]
ROOT_URLCONF = __name__


def segment(request: HttpRequest, value: str) -> JsonResponse:
    return JsonResponse({"value": value})


def param(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"value": request.GET.get("q")})


def items(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"value": request.GET.getlist("id")})


def open_order(request: HttpRequest) -> HttpResponse:
    id = request.GET.get("id", "")
    if id in ("", ".", ".."):
        return HttpResponse(status=400)
    order = "/orders/" + quote(id, safe="")
    return redirect("/login?" + urlencode({"next": order}, quote_via=quote))


def search(request: HttpRequest) -> HttpResponse:
    query = urlencode({"q": request.GET.get("q", ""), "page": 2}, quote_via=quote)
    return HttpResponse(headers={"Link": f'</search?{query}>; rel="next"'})


urlpatterns = [
    path("segment/<str:value>", segment, name="segment"),
    path("param", param),
    path("list", items),
    path("open", open_order),
    path("search", search),
]
