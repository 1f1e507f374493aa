import asyncio

from searoom.core.language import language, speaking, tr
from searoom.core.measures import length, measuring_in
from searoom.core.reader import Reader, current_reader, reader_cache, reading_as


def test_readers_served_at_once_keep_their_own_language_and_units():
    async def serve(reader):
        with reading_as(reader):
            await asyncio.sleep(0)
            return tr("Red"), length(2.5, "in").replace("\xa0", " ")

    async def room():
        return await asyncio.gather(serve(Reader("fr", {"in": "cm"})), serve(Reader()))

    (french, metric), english = asyncio.run(room())
    assert (french, english) == ("Rouge", ("Red", "2.5″"))
    assert metric in ("6,3 cm", "6,4 cm")


def test_the_default_reader_follows_the_environment(monkeypatch):
    monkeypatch.setenv("SEAROOM_LANG", " FR ")
    assert current_reader() == Reader("fr")
    with speaking("en"):
        assert language() == "en"


def test_a_cache_tells_readers_apart_and_serves_each_from_memory():
    made = []

    @reader_cache(1)
    def whose():
        made.append(current_reader())
        return made[-1]

    readers = [Reader(), Reader("fr"), Reader(units={"in": "cm"}), Reader(editions={"amiraux": "Regatta"})]
    for reader in readers * 2:
        with reading_as(reader):
            assert whose() == reader
    assert made == readers


def test_what_is_shared_by_a_language_is_made_in_no_one_readers_units():
    reach = reader_cache(language_only=True)(lambda: length(2, "in"))
    with measuring_in("cm"):
        assert reach() == "2″"
