"""Which language a request wants. The server decides, so that no kernel starts for a page that is left."""

from tornado.web import RequestHandler

from searoom.core.language import ENGLISH, languages

# The page's switch sets it.
_COOKIE = "searoom-language"
_DAYS = 400


def wanted_language(request: RequestHandler, addressed: str | None) -> str:
    """The one that the reader chose; or else the one in the address; or else their browser's."""
    if (chosen := request.get_cookie(_COOKIE)) in languages():
        # Safari keeps a script's cookie for a week only.
        choose_language(request, chosen)
        return chosen
    # Browsers list them with the favourite first: "fr-CA,fr;q=0.9,en;q=0.8".
    tags = request.request.headers.get("Accept-Language", "").lower().split(",")
    codes = (tag.partition(";")[0].partition("-")[0].strip() for tag in tags)
    return addressed or next((code for code in codes if code in languages()), ENGLISH)


def choose_language(request: RequestHandler, code: str) -> None:
    if code in languages():
        request.set_cookie(_COOKIE, code, expires_days=_DAYS, samesite="Lax")
