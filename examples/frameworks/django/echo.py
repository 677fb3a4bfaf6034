from django.http import HttpRequest, JsonResponse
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


urlpatterns = [path("segment/<str:value>", segment), path("param", param), path("list", items)]
